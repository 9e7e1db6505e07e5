import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("binds Ruby's constants, mixins, reopened classes and class methods", () =>
  expectMarkedUses({
    "shop/cart.rb": `module Shop
  class Cart < Base
    include Taxed
    before_save :empty? @possible(empty?)
    def self.total; end
    def total
      tax @resolved(tax)
    end
    def empty?; end
  end
end`,
    "shop/taxed.rb": "module Shop\n  module Taxed\n    def tax; end\n  end\nend",
    "shop/more.rb": `class Shop::Cart
  def twice(tax)
    tax
    total @resolved(shop/cart.rb:6)
  end
end`,
    "page.rb": `class Page
  def initialize
    @cart = Shop::Cart.new
  end
  def show(thing)
    @cart.total @resolved(shop/cart.rb:6)
    Shop::Cart.total @resolved(shop/cart.rb:5)
    Ledger.new.total
    @cart.empty? @resolved(empty?)
    thing.tax @possible(tax)
    [].empty?
  end
end`,
  }));

it("binds PHP's namespaces, aliases, traits and typed properties", () =>
  expectMarkedUses({
    "src/Cart.php": `<?php
namespace Shop;
trait Taxed { function tax() {} }
class Cart {
  use Taxed;
  public $total;
  static function make(): static { return new static(); }
  function total() { return $this->tax() + $this->total; } @resolved(tax)
}
function round_up() {}`,
    "src/Web/Page.php": `<?php
namespace Shop\\Web;
use Shop\\Cart as Basket;
use Vendor\\Ledger;
use function Shop\\round_up; @resolved(round_up)
class Page {
  function __construct(private Basket $basket, private Ledger $ledger) {}
  function show($thing, $total) {
    $this->basket->total(); @resolved(src/Cart.php:8)
    $this->basket->total;
    $this->ledger->total();
    $made = \\Shop\\Cart::make();
    $made?->total(); @resolved(src/Cart.php:8)
    $thing->total(); @possible(src/Cart.php:8)
    round_up($total); @resolved(round_up)
  }
}`,
  }));

it("finds a Ruby method behind a short key, and beside a local of its name", () =>
  expectMarkedUses({
    "cart.rb": `class Cart
  def total; end
  def show
    render(total:) @resolved(Cart.total)
    puts total @resolved(Cart.total)
    total = total() @resolved(Cart.total)
    puts total
    render(total:)
  end
end`,
  }));
