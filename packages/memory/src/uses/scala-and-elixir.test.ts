import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("binds Scala's packages, companions and imports, and its calls of Java", () =>
  expectMarkedUses({
    "shop/Cart.scala": `package shop
trait Taxed { def tax: Int = 1 }
case class Cart(limit: Int) extends Taxed {
  def add(a: Int): Cart = this
  def add(a: Int, b: Int): Cart = add(a) @resolved(shop/Cart.scala:4)
  def check = limit match { case limit => 1 } @resolved(limit)
  def other(xs: List[Int]) = xs.map(limit => limit)
}
object Cart { def empty: Cart = Cart(0) }
object Maker { def apply(): Cart = Cart(1); def tax = 2 }`,
    "shop/package.scala": "package object shop { def round(a: Int) = a }",
    "shop/Ledger.java": "package shop;\npublic class Ledger { public void post() {} }",
    "app/Main.scala": `package app
import shop.{Cart => Basket, _}
object Main:
  def run(ledger: Ledger, thing: lib.Thing) =
    val cart = Basket.empty @resolved(empty)
    cart.add(1, 2).tax @resolved(shop/Cart.scala:5) @resolved(Taxed.tax)
    cart add round(1) @resolved(shop/Cart.scala:4) @resolved(round)
    Maker().tax @resolved(Taxed.tax)
    ledger.post() @resolved(post)
    thing.post()
    thing.next().post() @possible(post)`,
  }));

it("binds Elixir's aliases, imports, arities, pipes and captures", () =>
  expectMarkedUses({
    "lib/cart.ex": `defmodule Shop.Cart do
  @limit 3
  @type total :: integer
  @spec add(total) :: total @resolved(lib/cart.ex:5) @resolved(lib/cart.ex:3)
  def add([]), do: @limit @resolved(limit)
  def add(limit), do: add(limit, 1) @resolved(lib/cart.ex:7)
  def add(a, b, c \\\\ 0), do: a
  def total(add), do: add
  defmodule Line do
    def price, do: 1
  end
  def first, do: Line.price() @resolved(price) @resolved(Line)
end`,
    "lib/page.ex": `defmodule Web.Page do
  alias Shop.Cart.Line, as: Row @resolved(Line)
  alias Shop.{Cart, Other}
  import Shop.Cart, only: [total: 1] @resolved(lib/cart.ex:8)
  def show(cart, module) do
    cart |> Cart.add(1) @resolved(lib/cart.ex:7)
    Enum.map(cart, &Cart.add/1) @resolved(lib/cart.ex:5)
    total(cart.total) @resolved(lib/cart.ex:8)
    Row.price() @resolved(price) @resolved(Line)
    Other.price()
    cart.price
    module.price() @possible(price)
    apply(Cart.Line, :price, []) @possible(price) @resolved(Line)
    %{price: 1} @mention(price)
  end
end`,
  }));
