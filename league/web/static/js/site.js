// Small enhancements. Every page works without them.

const DAY = { day: "numeric", month: "short" };
const CLOCK = { hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const STYLES = {
  full: { weekday: "short", year: "numeric", ...DAY, ...CLOCK },
  short: { ...DAY, ...CLOCK },
  date: { year: "numeric", ...DAY },
};

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-style]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, STYLES[time.dataset.style]);
  }
}

// A refusal is a whole page, so the part that a request meant to pick out of it is not there.
function showRefusalInstead({ detail }) {
  if (detail.xhr.status >= 400) {
    detail.selectOverride = "#problem";
    detail.swapOverride = "beforebegin";
  }
}

// The server refuses an oversized request unread, and so cannot give back what was typed beside the file.
function holdBackLargeFile({ target }) {
  const most = Number(target.dataset.mostBytes);
  if (!most) return;
  const isTooLarge = target.files[0]?.size > most;
  target.setCustomValidity(isTooLarge ? `This file is over ${most / 1e6} MB. Choose a smaller one.` : "");
  target.reportValidity();
}

showLocalTimes();
document.addEventListener("change", holdBackLargeFile);
document.addEventListener("htmx:afterSettle", showLocalTimes);
document.addEventListener("htmx:historyRestore", showLocalTimes);
document.addEventListener("htmx:beforeRequest", () => document.getElementById("problem")?.remove());
document.addEventListener("htmx:beforeSwap", showRefusalInstead);
