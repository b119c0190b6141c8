import { asText, field, list } from '../api/fields.ts'
import { failure, ok } from '../api/replies.ts'
import { subjectRoute, type Route } from '../api/route.ts'
import { renderLabels } from '../render/issues.ts'

const MAX_NAME_LENGTH = 50

export const labelRoutes: Route[] = [
  subjectRoute('POST /labels', ({ body, token }, subject) => {
    const names = list(body, 'labels').map((label) => asText(field(label, 'name') ?? label, 'name'))
    if (names.length === 0 || names.some((name) => name === '' || name.length > MAX_NAME_LENGTH)) {
      return failure(422, 'Validation Failed')
    }
    for (const name of names) if (!subject.hasLabel(name)) subject.label(name, token.login)
    return ok(renderLabels(subject))
  }),

  subjectRoute('DELETE /labels/{name}', ({ param, token }, subject) => {
    if (!subject.hasLabel(param('name'))) return failure(404, 'Label does not exist')
    subject.unlabel(param('name'), token.login)
    return ok(renderLabels(subject))
  }),
]
