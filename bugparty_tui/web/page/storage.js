// What this device remembers. A browser that refuses to store it still plays, until a reload.

const SECRET_BYTES = 16;

/** @type {Map<string, unknown>} */
const unstored = new Map();
/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {string} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(`bugparty.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`bugparty.${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
  for (const listener of listeners) listener();
}

/** @param {() => void} listener It is called after each change. */
export function onRemembered(listener) {
  listeners.push(listener);
}

/** What the host knows this device by, unless its cookie holds an earlier one. */
export function deviceSecret() {
  const known = recall("secret");
  if (typeof known === "string" && /^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("secret", secret);
  return secret;
}

/** Have the host put the secret in a cookie too, which outlasts this storage. See cookies.py. */
export function keepSecret() {
  fetch("keep", { headers: { "Bugparty-Secret": deviceSecret() } }).catch(() => {});
}
