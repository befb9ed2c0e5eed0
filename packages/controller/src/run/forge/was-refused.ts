/** Whether a forge has said no to a request. After any other failure, the request may have taken effect. */
export function wasRefused(error: unknown): boolean {
  const { status = 0 }: { status?: number } = Object(error);
  return status >= 400 && status < 500;
}
