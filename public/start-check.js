// Runs before the game, in any browser, so it keeps to the JavaScript of 2009. It puts a sentence where the page would be blank.
(function () {
  function say(why) {
    var root = document.getElementById('root');
    if (!root) return;
    // Without its root the game does not start, even where it could.
    root.parentNode.removeChild(root);
    var language = (navigator.language || 'en').slice(0, 2);
    var sentence = document.getElementById(why + '-' + language) || document.getElementById(why + '-en');
    sentence.removeAttribute('hidden');
  }

  // The last of these came with Safari 15.4 and Chrome 100, and Array.fromAsync with Firefox 115.
  var isNewEnough =
    'HTMLDialogElement' in window && 'AbortSignal' in window && 'throwIfAborted' in AbortSignal.prototype;
  if (!isNewEnough || ('mozInnerScreenX' in window && !Array.fromAsync)) say('too-old');

  document.querySelector('script[type=module]').onerror = function () {
    say('unloaded');
  };
})();
