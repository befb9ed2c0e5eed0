/** Why the remote could not do what it was asked. */
export class ShipError extends Error {
  override readonly name = "ShipError";
  readonly code = "environment";

  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}
