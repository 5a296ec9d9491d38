const reservedHost =
  /^(?:[\w-]+\.)*(?:example\.(?:com|org|net)|[\w-]+\.(?:example|test|invalid))$|^(?:192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/i;
const fileName = /\.(?:txt|csv|pdf|jpe?g|png|gif|json|xml|mp[34]|docx?|xlsx?|html?|js|ts)$/i;

/** False for text that holds a way to reach somebody: a real domain, a network address, a handle, a phone number. */
export function isHarmless(text: string): boolean {
  const hosts =
    text
      .replace(/(?<![\w.+-])[\w.+-]+(?=@)/g, '')
      .match(/(?<![\w./-]|\/\/\S{1,99}\/)(?:[a-z\d-]+\.)+[a-z]{2,}|(?<=\/\/)[\w.-]+|\b\d+(?:\.\d+){3}\b/gi) ?? [];
  const hasPhoneNumber = /\d(?:[ ().-]{0,2}\d){6,}/.test(
    text.replace(/\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4}|\d+(?:\.\d+){3}|\d+\.\d+/g, ''),
  );
  return (
    !hasPhoneNumber && !/(?:^|\s)@\w/.test(text) && hosts.every(host => reservedHost.test(host) || fileName.test(host))
  );
}
