import { useState } from 'react';

/** The clipboard API needs a secure address, so a console on the local network falls back on `execCommand`. */
function copy(text: string): void {
  if (isSecureContext) return void navigator.clipboard.writeText(text);
  const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value: text }));
  field.select();
  document.execCommand('copy');
  field.remove();
}

export function Copy({ text, what, children = 'Copy' }: { text: string; what: string; children?: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <button
      type="button"
      aria-label={`Copy ${what}`}
      onBlur={() => setCopied(undefined)}
      onClick={() => {
        copy(text);
        setCopied(text);
      }}
    >
      {copied === text ? 'Copied' : children}
    </button>
  );
}
