import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("binds Lua's modules, tables and metatables, shell's sourced files, and Terraform's modules", () =>
  expectMarkedUses({
    "lua/shop/cart.lua": `local Cart = {}
Cart.__index = Cart
function Cart.new() return setmetatable({}, Cart) end
function Cart:total() return 1 end
function Cart:twice() return self:total() end @resolved(Cart.total)
return Cart`,
    "lua/shop/money.lua": "local function round(a) return a end\nreturn { round = round } @resolved(round)",
    "lua/shop/init.lua": `local Cart = require("shop.cart")
local nearest = require("shop.money").round @resolved(round)
local json = require("json")
local function show(thing, round)
  Cart.new():total() @resolved(Cart.total)
  thing:total() @possible(Cart.total)
  json.total(round(1))
  return nearest(1) @resolved(round)
end`,

    "ops/lib.sh": "LOG_LEVEL=1\nlog::info() { echo log::info; } @mention(log::info)",
    "ops/run.sh": `HERE="$(dirname "$0")"
. "$HERE/lib.sh"
log::info "$LOG_LEVEL" @resolved(log::info) @resolved(LOG_LEVEL)
quiet() { local LOG_LEVEL=0; echo "$LOG_LEVEL"; }
trap quiet EXIT @possible(quiet)`,
    "ops/alone.sh": "log::info a @possible(log::info)",

    "net/variables.tf":
      'variable "cidr" {}\noutput "subnet" { value = var.cidr } @resolved(net/variables.tf:cidr)',
    "main.tf": `module "net" {
  source = "./net"
  cidr   = local.cidr @resolved(net/variables.tf:cidr) @resolved(local.cidr)
}
locals { cidr = "a" }
resource "aws_vpc" "main" {}
resource "aws_eip" "main" {}`,
    "outputs.tf": `output "ids" {
  value = [
    module.net.subnet, @resolved(subnet)
    aws_vpc.main[0].id, @resolved(aws_vpc.main)
    aws_eip.main.id,
    [for local in [] : local.cidr],
  ]
}`,
  }));

it("binds Objective-C's selectors, properties and protocols", () =>
  expectMarkedUses({
    "Cart.h": `#import <Foundation/Foundation.h>
NS_ASSUME_NONNULL_BEGIN
@protocol Payer
- (void)pay;
@end
@interface Cart : NSObject
@property (nonatomic) int limit;
- (void)add:(int)a; @resolved(Cart.m:3)
- (void)add:(int)a note:(NSString *)note NS_SWIFT_NAME(put(_:note:)); @resolved(Cart.m:4)
@end
NS_ASSUME_NONNULL_END`,
    "Cart.m": `#import "Cart.h"
@implementation Cart
- (void)add:(int)a { [self add:self.limit note:@""]; } @resolved(Cart.m:4) @resolved(limit)
- (void)add:(int)a note:(NSString *)note { close(a); }
- (void)close { [self close]; } @resolved(close)
@end`,
    "main.m": `#import "Cart.h"
void run(id thing, id<Payer> payer, NSSet *set, int limit) {
  [[[Cart alloc] init] add:limit]; @resolved(Cart.m:3)
  [thing add:1]; @possible(Cart.m:3)
  [set add:1];
  [payer pay]; @resolved(pay)
  for (Cart *cart in set) [cart limit]; @resolved(limit)
}`,
  }));
