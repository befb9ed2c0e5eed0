const NAMES = /^((https?|no)_proxy|npm_config_registry|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE)$/i;

/** The variables by which this machine reaches the npm registry, for long tests that really install. */
export const registryAccess = (): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => NAMES.test(name)));
