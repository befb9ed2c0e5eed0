const NAMES =
  /^((https?|no)_proxy|npm_config_registry|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|REQUESTS_CA_BUNDLE|PIP_CERT|PIP_INDEX_URL)$/i;

/** The variables by which this machine reaches the package registries, for long tests that really install. */
export const registryAccess = (): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => NAMES.test(name)));
