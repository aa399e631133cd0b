// Tells a browser that it is too old for the page. It is in ES5, so that any can read it.

(function () {
  // They came with Safari 15.4, Firefox 98 and Chrome 92.
  if ("showModal" in document.createElement("dialog") && "at" in []) return;

  var script = document.querySelector("script[data-too-old]");
  var screen = document.createElement("main");
  screen.id = "waiting";
  screen.className = "screen";
  var picture = screen.appendChild(document.createElement("img"));
  picture.src = "icon.svg";
  picture.alt = "";
  screen.appendChild(document.createElement("h1")).textContent = document.title;
  screen.appendChild(document.createElement("p")).textContent =
    script && script.getAttribute("data-too-old");

  // With their elements gone, any modules that this browser can read stop before they connect.
  document.body.textContent = "";
  document.body.appendChild(screen);
})();
