// In the oldest JavaScript, and run before the page's own, which such a browser can't read.
(function () {
  var isPhone = /^\/(play|join)$/.test(location.pathname);
  // Each came with the oldest browsers that this kind of page works in.
  var sign = isPhone ? ['aspect-ratio', '1'] : ['color', 'light-dark(red, oklch(from red l c h))'];
  if (window.CSS && CSS.supports && CSS.supports(sign[0], sign[1])) return;

  var note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.style.cssText =
    'position:fixed;top:0;right:0;bottom:0;left:0;z-index:999;margin:0;padding:8%;background:#0f1117;color:#fff;font:22px sans-serif';
  note.textContent =
    'This browser is too old for Big Board. ' +
    (isPhone
      ? 'It needs iOS 15, or Chrome 90, or later.'
      : 'This page needs Chrome or Edge 123, Safari 18, Firefox 128 or OBS 31, or later.');
  document.body.appendChild(note);
})();
