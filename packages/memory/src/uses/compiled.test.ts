import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("binds Go's packages, embedded types, results and interfaces", () =>
  expectMarkedUses({
    "go.mod": "module example.test/shop",
    "cart/cart.go": `package cart
type Totaler interface { Total() int }
type Cart struct { Items []*Item }
type Item struct{}
func New() (*Cart, error) { return &Cart{}, nil }
func (i Item) Total() int { return 1 }`,
    "cart/total.go": `package cart
func (c *Cart) Total() int {
	for _, item := range c.Items { item.Total() }
	New() @resolved(cart.New)
	return c.Total() @resolved(Cart.Total)
}`,
    "main.go": `package main
import (
	"errors"
	"library.test/ledger"
	basket "example.test/shop/cart"
)
type Gift struct { *basket.Cart }
func run(gift Gift, any basket.Totaler, book ledger.Book, value interface{}) {
	c, _ := basket.New() @resolved(cart.New)
	errors.New("a")
	c.Total() @resolved(Cart.Total)
	gift.Total() @resolved(Cart.Total)
	c.Items[0].Total()
	any.Total() @possible(Cart.Total) @resolved(Totaler.Total)
	book.Total()
	ledger.Open().Total()
	switch v := value.(type) {
	case *basket.Cart:
		v.Total() @resolved(Cart.Total)
	}
	New := func() {}
	New()
}`,
  }));

it("binds Java's packages, static imports, inheritance and overloads", () =>
  expectMarkedUses({
    "shop/Cart.java": `package shop;
public class Cart {
  public Cart() {}
  public Cart(int size) {}
  public void add(String name) {}
  public void add(Item item) {}
  public static Cart empty() { return new Cart(); }
  int add;
}`,
    "shop/Item.java": "package shop;\npublic class Item {}",
    "web/Gift.java": `package web;
import java.util.List;
import shop.*;
import static shop.Cart.empty; @resolved(empty)
class Gift extends Cart {
  void run(List<Cart> carts, List<String> names, Item item) {
    add("a"); @resolved(shop/Cart.java:5)
    add(item); @resolved(shop/Cart.java:6)
    names.add("a");
    carts.get(0).add("a" + 1); @resolved(shop/Cart.java:5)
    carts.forEach(cart -> cart.add(new Item())); @resolved(shop/Cart.java:6)
    shop.Cart.empty().add(null); @resolved(empty) @possible(shop/Cart.java:5) @possible(shop/Cart.java:6)
    var made = new Cart(1); @resolved(shop/Cart.java:4)
    made.add(item); @resolved(shop/Cart.java:6)
  }
}`,
  }));

it("binds Kotlin's members, companions and extensions, and Java's classes from it", () =>
  expectMarkedUses({
    "shop/Cart.kt": `package shop
class Cart(val owner: Owner) {
  fun total(extra: Int = 0): Int = 1
  companion object {
    fun empty() = Cart(Owner())
  }
}
fun Cart.isFree() = total() == 0 @resolved(Cart.total)
class Order {
  fun total(): Int = 2
}`,
    "shop/Owner.java": "package shop;\npublic class Owner { public void greet() {} }",
    "web/Page.kt": `package web
import shop.Cart as Basket
import shop.Order
import shop.isFree @resolved(isFree)
fun show(basket: Basket?, all: List<Basket>) {
  basket?.total(1) @resolved(Cart.total)
  Order().total()
  val fresh = Basket.empty()
  fresh.isFree() @resolved(isFree)
  fresh.owner.greet() @resolved(greet)
  all.forEach { it.total() } @resolved(Cart.total)
  fresh.apply { total() } @possible(Cart.total)
}`,
  }));

it("binds C#'s namespaces, partial classes, properties and extension methods", () =>
  expectMarkedUses({
    "Cart.cs": `namespace Shop.Core;
public partial class Cart {
  public int Total() => 1;
  public Cart Next { get; set; }
}
public static class Extras { public static void Clear(this Cart cart) {} }`,
    "Cart.More.cs": `namespace Shop.Core;
public partial class Cart { int Twice() => Total(); } @resolved(Cart.Total)`,
    "Usings.cs": "global using Shop.Core;\nglobal using static Shop.Core.Level;",
    "Level.cs": `namespace Shop.Core;
public enum Level { High }
public interface ILevelled {
  bool IsHigh()
#if MODERN
    => High > 0 @resolved(High)
#endif
  ;
}
class Gauge { bool Read(ILevelled any) => any.IsHigh(); } @resolved(ILevelled.IsHigh)`,
    "Page.cs": `using Ledgers;
namespace Shop.Web {
  class Page {
    async Task<Cart> Load() => null;
    async Task Show(Ledger ledger, List<Core.Cart> all) {
      var cart = new Cart { Next = null }; @resolved(Cart.Next)
      cart.Next?.Total(); @resolved(Cart.Total) @resolved(Cart.Next)
      (await Load()).Total(); @resolved(Cart.Total)
      foreach (var each in all) each.Total(); @resolved(Cart.Total)
      ledger.Total();
      cart.Clear(); @possible(Clear)
    }
  }
}`,
  }));

it("binds Rust's modules, impls, traits and macro arguments", () =>
  expectMarkedUses({
    "Cargo.toml": '[package]\nname = "shop"',
    "src/lib.rs": `mod cart;
mod sums;
pub use cart::{Cart, round as to_cents}; @resolved(round)
pub trait Priced { fn price(&self) -> u8; }`,
    "src/cart.rs": `pub struct Cart { pub total: u8 }
impl Cart { pub fn new() -> Result<Self, ()> { todo!() } }
impl crate::Priced for Cart { fn price(&self) -> u8 { self.total } }
pub fn round() {}
mod tests {
    use super::*;
    fn works() { round(); } @resolved(round)
}`,
    "src/sums.rs": "use crate::Cart;\nimpl Cart { pub fn total(&self) -> u8 { self.total } }",
    "tests/cart.rs": `use shop::{to_cents, Cart, Priced}; @resolved(round)
fn run(any: &dyn Priced, boxed: Box<Cart>, n: f32) {
    let cart = Cart::new()?;
    cart.total(); @resolved(src/sums.rs:total)
    assert_eq!(boxed.total(), cart.total); @resolved(src/sums.rs:total)
    cart.total;
    cart.price(); @resolved(Cart.price)
    any.price(); @possible(Cart.price)
    to_cents(); @resolved(round)
    n.round();
}`,
  }));

it("binds C's functions through their headers, and keeps static ones to their file", () =>
  expectMarkedUses({
    "cart.h": `typedef struct { int size; } Cart;
int total(Cart *cart); @resolved(total)
#define TWICE(c) (2 * total(c)) @possible(total)`,
    "cart.c": `#include "cart.h"
static int helper(void) { return 1; }
int total(Cart *cart) { return helper() + cart->size; } @resolved(cart.c:helper) @resolved(Cart.size)`,
    "main.c": `#include "cart.h"
static int helper(void) { return 2; }
int main(void) {
  Cart carts[2] = { { .size = 1 } }; @resolved(Cart.size)
  int size = carts[0].size; @resolved(Cart.size)
  return total(carts) + helper() + size; @resolved(total)
}`,
  }));

it("binds C++'s namespaces and the methods that are defined outside their class", () =>
  expectMarkedUses({
    "cart.hpp": `namespace shop {
class Cart { public: int total() const; int twice() { return total(); } }; @resolved(Cart::total)
class Order { public: int total() { return 2; } };
}`,
    "cart.cpp": '#include "cart.hpp"\nnamespace shop {\nint Cart::total() const { return 1; }\n}',
    "main.cpp": `#include "cart.hpp"
using namespace shop;
int run(std::unique_ptr<shop::Cart> cart, Order &order) {
  auto *other = new Cart();
  cart->total(); @resolved(Cart::total)
  other->total(); @resolved(Cart::total)
  return order.total();
}`,
  }));
