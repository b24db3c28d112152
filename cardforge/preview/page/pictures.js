// Fetches pictures a few at a time, those on screen first. An old picture stays, dimmed, until its successor is ready.

const SIZES = [160, 240, 320, 480, 640, 960, 1280, 1920, 2560];
// Browsers open six connections to a host; some stay free for news and downloads.
const AT_ONCE = 3;
// In a game up to this size, the cards off screen are fetched when there is nothing else to do.
const MOST_AHEAD = 400;

const waiting = new Set();
const near = new Set();
const wanted = new WeakMap();
let busy = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
  advance();
}, { root: document.getElementById("gallery"), rootMargin: "100% 0px" });

// `length` is the longer side as shown. A few fixed sizes let the browser's cache serve most requests.
export function pictureUrl(face, length, hasBleed = false) {
  const size = SIZES.find((each) => each >= length * Math.max(devicePixelRatio, 1.25)) ?? SIZES.at(-1);
  return `/pictures/${face}.png?size=${size}${hasBleed ? "&bleed=1" : ""}`;
}

export function showSoon(image, url) {
  if (wanted.get(image) === url) return;
  want(image, url);
  if (!url) return clear(image);
  waiting.add(image);
  observer.observe(image);
}

export function showNow(image, url) {
  if (wanted.get(image) === url) return;
  want(image, url);
  fetchFor(image);
}

function want(image, url) {
  wanted.set(image, url);
  // The same face at another size is not out of date.
  const faceOf = (address) => address?.split("?")[0];
  image.classList.toggle("outdated", faceOf(image.getAttribute("src") ?? url) !== faceOf(url));
}

export function clear(image) {
  wanted.delete(image);
  settle(image);
  image.removeAttribute("src");
}

function settle(image) {
  waiting.delete(image);
  near.delete(image);
  observer.unobserve(image);
}

function distance(image) {
  const { top, bottom } = image.getBoundingClientRect();
  return Math.max(0, -bottom, top - innerHeight);
}

function advance() {
  while (busy < AT_ONCE && near.size) {
    fetchFor([...near].reduce((best, image) => (distance(image) < distance(best) ? image : best)));
  }
  if (!busy && waiting.size && waiting.size <= MOST_AHEAD) fetchFor(waiting.values().next().value);
}

async function fetchFor(image) {
  const url = wanted.get(image);
  settle(image);
  busy += 1;
  const draft = new Image();
  const isLoaded = await new Promise((resolve) => {
    draft.onload = () => resolve(true);
    draft.onerror = () => resolve(false);
    draft.src = url;
  });
  busy -= 1;
  if (wanted.get(image) === url) {
    image.parentElement.classList.toggle("failed", !isLoaded);
    image.classList.remove("outdated");
    if (isLoaded) image.src = url;
    // An old picture would pass for the new one. The next state asks again.
    else clear(image);
  }
  advance();
}
