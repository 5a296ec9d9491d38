import type { Page } from 'playwright-core';

/** The account that every app starts with. Its password meets the default rules of them all. */
export const account = { username: 'morgan', email: 'morgan.reed@example.org', password: 'Tr4il-mix-92-Kettle' };

/** Fills the fields, given by selector, presses Enter in the last one and waits to be sent to another page. */
export async function submitForm(page: Page, url: string, fields: Record<string, string>): Promise<void> {
  await page.goto(url);
  const formUrl = page.url();
  for (const [selector, value] of Object.entries(fields)) await page.fill(selector, value);
  await page.keyboard.press('Enter');
  await page.waitForURL(next => next.href !== formUrl);
}
