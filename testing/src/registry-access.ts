const NAMES =
  /^((https?|no)_proxy|npm_config_registry|(PIP|UV)_INDEX_URL|GOPROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|REQUESTS_CA_BUNDLE|PIP_CERT)$/i;

/** The variables by which this machine reaches package registries, for tests that really install. */
export const registryAccess = (): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => NAMES.test(name)));
