// What this device remembers. A browser that refuses to store it still plays, until a reload.

const SECRET_BYTES = 16;

/** @type {Map<string, unknown>} */
const unstored = new Map();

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
}

/** What the host knows this device by. */
export function deviceSecret() {
  const known = recall("secret");
  if (typeof known === "string" && /^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("secret", secret);
  return secret;
}
