import { GOOGLE_KEY, claude } from '../../../core/agents/claude.ts'

interface Auth {
  secret: string
  /** The repo's variables that it reads. */
  variables: string[]
  /** The variable that chooses this way. */
  flag?: string
  /** Where the secret comes from. */
  how: string
}

/** The ways to pay for `claude`. None takes an OIDC token, which an agent's job must not have. */
export const AUTH = {
  'api-key': { secret: claude.secret, variables: [], how: 'Make a key in the Claude Console.' },
  subscription: {
    secret: 'CLAUDE_CODE_OAUTH_TOKEN',
    variables: [],
    how: 'Run `claude setup-token` for a token.',
  },
  bedrock: {
    secret: 'AWS_BEARER_TOKEN_BEDROCK',
    variables: ['AWS_REGION'],
    flag: 'CLAUDE_CODE_USE_BEDROCK',
    how: "Make a long-term API key in Amazon Bedrock's console.",
  },
  vertex: {
    secret: GOOGLE_KEY,
    variables: ['ANTHROPIC_VERTEX_PROJECT_ID', 'CLOUD_ML_REGION'],
    flag: 'CLAUDE_CODE_USE_VERTEX',
    how: 'Make a JSON key for a service account that has only the role Vertex AI User.',
  },
} satisfies Record<string, Auth>

export type AuthChoice = keyof typeof AUTH
export const AUTH_NAMES = Object.keys(AUTH).filter((key): key is AuthChoice => key in AUTH)

export function authEnv(choice: AuthChoice = 'api-key'): string[] {
  const { secret, variables, flag }: Auth = AUTH[choice]
  return [
    `${secret}: \${{ secrets.${secret} }}`,
    ...variables.map((name) => `${name}: \${{ vars.${name} }}`),
    ...(flag ? [`${flag}: '1'`] : []),
  ]
}
