# Shops and marketplaces.
version: 1
origin: model-written
functions:
  - summary: Search for a product
    steps:
      - { click: Search, optional: true }
      - { edit: [Search products, Search, What are you looking for], as: query }
      - { press: enter, or: { click: [Search, Go] } }
      - { present: { shows: query }, optional: true }

  - summary: Open a product
    also: [Open the product details]
    steps:
      - click: { id: product, nth: 1 }

  - summary: Add a product to the cart
    also: [Add a product to the basket, Add a product to the bag, Add to cart, Add a product to the shopping cart]
    steps:
      - { click: { id: product, nth: 1 }, optional: true }
      - click: [Add to cart, Add to basket, Add to bag]

  - summary: Remove a product from the cart
    also: [Remove a product from the basket, Remove a product from the bag, Remove a product from the shopping cart]
    after: Add a product to the cart
    steps:
      - { click: [Cart, View cart, Basket, Bag], optional: true }
      - { click: [Remove, Delete, Remove from cart], or: { swipe: left, on: { id: cart item, nth: 1 } } }
      - { click: ['Yes', OK, Confirm], optional: true }

  - summary: Open the cart
    also: [Open the basket, Open the bag, Open the shopping cart]
    steps:
      - click: [Cart, View cart, Basket, Bag]

  - summary: Change the quantity in the cart
    steps:
      - { click: [Cart, Basket, Bag], optional: true }
      - { edit: Quantity, or: { click: [Increase quantity, +] } }
      - { click: [Update, Apply], optional: true }

  - summary: Check out
    also: [Go to checkout, Complete the checkout, Complete the order]
    steps:
      - { click: [Cart, Basket, Bag], optional: true }
      - click: [Checkout, Proceed to checkout]
      - { edit: [Address, Street], optional: true }
      - { click: [Continue, Next], optional: true }

  - summary: Apply a coupon
    also: [Apply a promo code, Use a voucher, Apply a discount code]
    steps:
      - { click: [Cart, Basket, Bag], optional: true }
      - { click: [Add promo code, I have a voucher], optional: true }
      - edit: [Promo code, Coupon, Voucher]
      - { click: [Apply, Add voucher, Redeem], or: { press: enter } }

  - summary: Add a product to the wish list
    also: [Add a product to the wishlist, Add a product to the favorites, Favorite a product]
    steps:
      - { click: { id: product, nth: 1 }, optional: true }
      - click: [Add to wish list, Favorite, Save for later]

  - summary: Add an address
    also: [Add a shipping address, Add a delivery address]
    steps:
      - { click: [Account, Profile], optional: true }
      - { click: [Addresses, Address book], optional: true }
      - { click: [Add address, New address], optional: true }
      - { edit: [Street, Address, Address line 1], as: street }
      - click: [Save, Save address, Continue]
      - { present: { shows: street }, optional: true }

  - summary: Write a review
    also: [Review a product, Rate a product]
    steps:
      - { click: { id: product, nth: 1 }, optional: true }
      - click: [Write a review, Add review, Rate]
      - edit: [Review, Comment, Body]
      - click: [Submit, Save review, Post]

  - summary: Open the order history
    also: [Open my orders, Track an order]
    steps:
      - { click: [Account, Profile], optional: true }
      - click: [Orders, Order history, Purchases]
