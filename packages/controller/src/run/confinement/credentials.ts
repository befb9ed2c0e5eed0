import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { Environment } from "@flywheel-factory/workcell";

const words = (text: string) => text.trim().split(/\s*,\s*/);

const IN_HOME = words(`
  .ssh, .gnupg, .password-store, .local/share/keyrings, .local/share/kwalletd, .pki, .vault-token, .op, Library/Keychains,
  .aws, .azure, .boto, .s3cfg, .oci, .gsutil, .terraform.d/credentials.tfrc.json, .terraformrc, .pulumi/credentials.json,
  .fly/config.yml, .wrangler, .netlify, .local/share/com.vercel.cli, .databrickscfg, .kube, .minikube, .docker,
  .colima, .lima, .orbstack, .rd/docker.sock, .git-credentials, .git-credential-cache, .cache/git/credential, .pypirc, .gem/credentials,
  .pgpass, .my.cnf, .cache/huggingface/token, .cache/huggingface/stored_tokens, .bash_history, .zsh_history,
  .mozilla, .thunderbird, snap/firefox, snap/chromium/common/chromium, .var/app, Library/Cookies, Library/Safari,
  .claude, .claude.json, .codex, .gemini, .pi, .qwen, .copilot, .continue, .aider.conf.yml, .aider/oauth-keys.env,
  .cursor/mcp.json, .local/share/opencode, .local/share/amp`);

/** In the folder where programs keep their settings. */
const IN_SETTINGS = words(`
  gcloud, doctl, hcloud, rclone, sops, op, 1Password, helm, containers/auth.json, gh, hub, glab-cli, tea, git/credentials,
  .wrangler, netlify, com.vercel.cli, google-chrome, Google/Chrome, chromium, Chromium, BraveSoftware, microsoft-edge,
  Microsoft Edge, vivaldi, opera, Arc, Firefox, mozilla, opencode, github-copilot, goose, Claude, cursor, Cursor/User,
  Code/User/globalStorage`);

/** Whoever can talk to one of these can act as the owner, or as root. */
const SOCKETS = words("docker.sock, docker, podman, containerd, dbus, systemd/private");
const SESSION_SOCKETS = words(
  "bus, systemd, gnupg, keyring, gcr, openssh_agent, ssh-agent.socket, docker.sock, podman",
);

/** The variables that move a store or name a socket. Without them, nothing inside looks for it. */
export const POINTERS = words(`
  SSH_AUTH_SOCK, GPG_AGENT_INFO, GNUPGHOME, DBUS_SESSION_BUS_ADDRESS, DOCKER_HOST, CONTAINER_HOST, DOCKER_CONFIG, DOCKER_CERT_PATH,
  KUBECONFIG, TMUX, XAUTHORITY, AWS_SHARED_CREDENTIALS_FILE, AWS_CONFIG_FILE, AWS_WEB_IDENTITY_TOKEN_FILE, AZURE_CONFIG_DIR,
  CLOUDSDK_CONFIG, GOOGLE_APPLICATION_CREDENTIALS, GH_CONFIG_DIR, GLAB_CONFIG_DIR, VSCODE_GIT_IPC_HANDLE, VSCODE_IPC_HOOK_CLI,
  CLAUDE_CONFIG_DIR, CODEX_HOME, PI_CODING_AGENT_DIR`);

/** The paths in such a variable's value, such as `unix:path=/run/bus,guid=1` or a list with colons. */
export const pathsIn = (value = ""): string[] => value.replace(/^\w+:\/\//, "").match(/(?<=^|[:=])\/[^:,;]+/g) ?? [];

/** The well-known stores of credentials, and the sockets that lend the owner's rights. */
export function credentialPaths(env: Environment): string[] {
  const { HOME = homedir(), XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_RUNTIME_DIR = `/run/user/${process.getuid?.()}` } = env;
  const settings = [join(HOME, ".config"), XDG_CONFIG_HOME || [], join(HOME, "Library/Application Support")].flat();
  const inData = IN_HOME.filter((path) => path.startsWith(".local/share/")).map((path) => basename(path));
  return [
    ...IN_HOME.map((path) => join(HOME, path)),
    ...settings.flatMap((folder) => IN_SETTINGS.map((path) => join(folder, path))),
    ...(XDG_DATA_HOME ? inData.map((name) => join(XDG_DATA_HOME, name)) : []),
    ...SOCKETS.map((path) => join("/var/run", path)),
    ...SESSION_SOCKETS.map((path) => join(XDG_RUNTIME_DIR, path)),
    ...POINTERS.flatMap((name) => pathsIn(env[name])),
  ];
}
