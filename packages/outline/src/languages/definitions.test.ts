import { expect, it } from "vitest";
import { createOutliner } from "../outliner.js";

/** Each sample's lines, with the definition that starts on one after `→`. Its number is the length in lines. */
const SAMPLES = {
  "a.rs": `
#[derive(Debug)] → struct Cart 2
pub struct Cart<T>(T);
impl<T> Display for shop::Cart<T> { → impl Cart 3
  fn fmt(&self) { const LOCAL: u8 = 1; } → .method fmt 1
}
trait Pay { → trait Pay 3
  fn pay(&self); → .method pay 1
}
mod elsewhere;
mod tests { → module tests 3
  fn adds() {} → .function adds 1
}
macro_rules! retry { () => {} } → macro retry 1`,

  "A.java": `
@Deprecated → class Cart 9
public final class Cart {
  private static final int LIMIT = 3; → .constant LIMIT 1
  private int size;
  Cart() {} → .method Cart 1
  interface Listener { → .interface Listener 3
    void changed(); → ..method changed 1
  }
}
record Line(int count) {} → class Line 1
enum Color { RED } → enum Color 1`,

  "a.kt": `
package shop
const val LIMIT = 3 → variable LIMIT 1
@Preview("dark") → function Preview 3
@Composable
private fun Preview() {}
@Retention(SOURCE) → class Marker 2
annotation class Marker
class Cart → class Cart 11
@Inject internal constructor(val id: Int) {
  val size
    @JvmName("size") get() = 1
  fun close() { → .method close 6
    val copy = 1
    get(copy)
    final = true
    by.close()
  }
}
object Empty { fun of() = 1 } → class Empty 1, .method of 1
enum class Color { RED } → enum Color 1
interface Pay → interface Pay 1
fun Cart.total() = 1 → function total 1`,

  "A.cs": `
namespace Shop;
[Serializable] → class Cart 7
public sealed class Cart<T> {
  public const int Limit = 3; → .constant Limit 1
  public Cart() {} → .method Cart 1
  public int Size { get; } → .property Size 1
  public void Add(T item) {} → .method Add 1
}
public record Line(int Count); → class Line 1
public enum Color { Red } → enum Color 1`,

  "plain.h": `
#ifndef PLAIN_H
#define PLAIN_H
#ifdef __cplusplus
extern "C" {
#endif
#define LIMIT 3 → constant LIMIT 1
#define MAX(a, b) a → macro MAX 1
typedef struct { int new; } cart_t; → struct cart_t 1
typedef void (*close_cb)(int class); → type close_cb 1
SHOP_EXTERN const char* cart_name(cart_t* cart); → function cart_name 1
static int forward(void);
#ifdef __cplusplus
}
#endif
#endif`,

  "a.c": `
TEST(adds) { → function adds 4
  int local(void);
  each(item) { }
}
static char** names(void) { return 0; } → function names 1
int broken( {{{`,

  "classes.h": `
SHOP_BEGIN_NAMESPACE
namespace shop {
class SHOP_API Cart final : public Base { → class Cart 7
  Q_OBJECT
 public:
  Cart(); → .method Cart 1
  ~Cart(); → .method ~Cart 1
  const Line& first() const; → .method first 1
};
template <typename T> → function largest 2
T largest(T a) { Cart local(a); return a; }
void Box<shop::Cart>::clear() {} → method clear 1
using Id = int; → type Id 1
}`,

  "a.rb": `
module Shop → module Shop 7
  LIMIT = 3 → .constant LIMIT 1
  class Pay::Card < Base → .class Card 4
    def self.build; end → ..method build 1
    def valid?; end → ..method valid? 1
  end
end`,

  "a.php": `
<p>Text</p><?php
namespace Shop;
final class Cart { → class Cart 4
  const LIMIT = 3; → .constant LIMIT 1
  public function add() {} → .method add 1
}
trait Totals {} → trait Totals 1
function total() {} → function total 1`,

  "A.vue": `
<template><p>function fake() {} 😀</p></template>
<!-- <script>function old() {}</script> -->
<script>export const name = "a"</script> → variable name 1
<script setup lang="ts" generic="T extends Map<string, number>">
interface Props { item: T } → interface Props 1
function save(): void {} → function save 1
</script>
<style>p { color: red }</style>`,

  "A.svelte": `
<svelte:head><script type="application/ld+json">function fake() {}</script></svelte:head>
<script>
  let count = $state(0); → variable count 1
</script>
{#if count < 1}<p>None</p>{/if}`,
};

it.each(Object.entries(SAMPLES))("outlines %s, with either line ending", async (path, sample) => {
  const lines = sample.split("\n").map((line) => line.split(" → "));
  const expected = lines.flatMap(
    ([, found], at) => found?.split(", ").map((one) => `${at + 1}: ${one}`) ?? [],
  );

  for (const ending of ["\n", "\r\n"]) {
    const { definitions } = await createOutliner().outline(path, lines.map(([code]) => code).join(ending));
    const found = definitions.map(
      (d) => `${d.start_line}: ${".".repeat(d.depth)}${d.kind} ${d.name} ${d.end_line - d.start_line + 1}`,
    );
    expect(found).toEqual(expected);
  }
});
