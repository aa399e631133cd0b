"""From Views to what the page is sent. `page/messages.js` describes the other end."""
