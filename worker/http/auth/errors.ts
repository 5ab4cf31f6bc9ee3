export function oauthError(status: number, error: string, description: string, headers?: HeadersInit): Response {
  const response = Response.json({ error, error_description: description }, { status, headers });
  response.headers.set("Cache-Control", "no-store");
  return response;
}
