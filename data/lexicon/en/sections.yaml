# The sections of apps, and the things that are often found under them. Model-written.
version: 1

sections:
  Issues: label, milestone
  Posts: category, tag, draft, article
  Articles: category, tag, draft, post
  Content: page, post, article, category, tag
  Catalogue: product, category, range, stock
  Products: category, stock, price
  Marketing: offer, voucher, coupon, discount, newsletter
  Users: account, role, group, member, permission
  People: user, member, role, group, team, contact
  Admin: user, role, group, permission, plugin, site, category
  Management: user, role, group, permission, category
  Profile: name, nickname, bio, signature, avatar, website, location, birthday
  Account: address, email, password, phone, order, wishlist
  Security: password, token, session, pin, lock
  Appearance: theme, font, palette, colour, color
  Display: theme, font, brightness
  General: title, tagline, language, timezone, week, currency, unit
