/** The host's own variables, for docs/reference/. It also reads those that its file grants to repos. */
export const HOST_VARIABLES = {
  LOOP_ROUTER_APP_ID: "Required. The App's id.",
  LOOP_ROUTER_APP_KEY:
    'Required. The text of its private key, in which `\\n` may stand for a line break. On Cloudflare it must be PKCS#8, as `app create` writes it. Convert another with `openssl pkcs8 -topk8 -nocrypt -in KEY.pem`.',
  LOOP_ROUTER_WEBHOOK_SECRET: "Required. Its webhook's secret.",
  LOOP_ROUTER_CONFIG:
    "Required on Cloudflare: the operator's file, under `vars` in wrangler.jsonc.",
  LOOP_ROUTER_PAUSED:
    "`true` pauses the host. Its next event or pass in a repo pauses that repo's worker too.",
  LOOP_ROUTER_METRICS_TOKEN:
    'The bearer token of `GET /metrics`: a secret of its own, of 16 or more characters. Without it no metrics are served.',
  GITHUB_API_URL: "An Enterprise Server's API, as `https://HOST/api/v3`.",
  LINEAR_API_URL: "Another address of Linear's API.",
  CURSOR_API_URL: "Another address of Cursor's API.",
}
