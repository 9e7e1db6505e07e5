import { it } from "vitest";
import { expectMarkedUses } from "./testing.js";

it("follows every kind of import, past locals and libraries", () =>
  expectMarkedUses({
    "shop/__init__.py": `from .text import slug as make_slug @resolved(slug)
from .text import *`,
    "shop/text.py": `def slug(value):
    """Not slug_all, but slug.""" @mention(slug)
    return value

__all__ = ["slug"] @resolved(slug)`,
    "plain/deep/tools.py": "def tidy(): pass",
    "main.py": `import shop.text
import library
import plain.deep.tools
from shop import make_slug, text as words @resolved(slug)
from shop import slug @resolved(slug)

shop.text.slug(1) @resolved(slug)
shop.slug(1) @resolved(slug)
words.slug(1) @resolved(slug)
make_slug(1) @resolved(slug)
library.slug(1)
plain.deep.tools.tidy() @resolved(tidy)
print(f"{slug(1)!r:>{3}}") @resolved(slug)
print(f"{{slug}}") @mention(slug)
print(slug=1)
print([slug for slug in range(3)])
print(lambda slug: slug)

def shadowed(slug):
    return slug()

def assigned_later():
    print(slug)
    slug = 1`,
  }));

it("knows a receiver by self, inheritance, annotations and construction", () =>
  expectMarkedUses({
    "cart.py": `from __future__ import annotations
from typing import Optional
import requests

class Owner:
    def __init__(self, cart: Cart, spare: "Optional[Cart]"):
        self.cart = cart
        self.spare = spare
        self.session = requests.Session()

    @property
    def fresh(self):
        return Cart()

    def run(self, thing, carts: list[Cart]):
        self.cart.get() @resolved(Cart.get)
        self.spare.get() @resolved(Cart.get)
        self.fresh.get() @resolved(Cart.get)
        self.session.get()
        {}.get(1)
        thing.get() @possible(Cart.get)
        [each.get() for each in carts] @resolved(Cart.get)
        value = Other()
        value.get()
        value = Gift.make()
        value.get() @resolved(Cart.get)
        if thing:
            value = Other()
        value.get() @possible(Cart.get)

class Base:
    def get(self): pass
    def twice(self):
        self.get() @possible(Cart.get)

class Cart(Base):
    def get(self):
        super().get()

    @classmethod
    def make(cls):
        return cls()

class Gift(Cart):
    def wrap(self):
        self.get() @resolved(Cart.get)

class Other(Base):
    def get(self): pass`,
  }));

it("finds a field, its named arguments and its template, and a constructor's calls", () =>
  expectMarkedUses({
    "models.py": `class Book:
    title = CharField()

    def __init__(self):
        self.title = "" @resolved(Book.title)

class Novel(Book):
    def rename(self):
        self.title = "a" @resolved(Book.title)

Book(title="a") @resolved(Book.title) @possible(Book.__init__)
Book.objects.filter(title="a") @possible(Book.title)
"a".title()`,
    "book.html": "{{ book.title }} @mention(Book.title)",
  }));

it("keeps a class's names out of its methods, and takes a test's parameter for its fixture", () =>
  expectMarkedUses({
    "conftest.py": "def client(): pass",
    "test_page.py": `def limit(): pass

class Page:
    limit = 1
    other = limit

    def size(self):
        return limit() @resolved(test_page.py:1)

def test_page(client): @possible(client)
    client.get()`,
  }));

it("gives a test's parameter the value of the nearest fixture with its name", () =>
  expectMarkedUses({
    "shop.py": `class Cart:
    def total(self): pass
class Bill:
    def total(self): pass

def test_connection(cart):
    cart.total() @possible(Cart.total) @possible(Bill.total)`,
    "conftest.py": `import pytest
from shop import Bill, Cart

@pytest.fixture
def cart():
    return Cart()

@pytest.fixture(scope="module")
def bill() -> Iterator[Bill]:
    yield Bill()`,
    "tests/billing/conftest.py": `@pytest.fixture
def cart(cart, bill):
    cart.total() @resolved(Cart.total)
    return bill`,
    "tests/billing/test_bill.py": `def test_overridden(cart):
    cart.total() @resolved(Bill.total)`,
    "tests/test_cart.py": `def test_shared(cart, bill, other):
    cart.total() @resolved(Cart.total)
    bill.total() @resolved(Bill.total)
    other.total() @possible(Cart.total) @possible(Bill.total)

class Base:
    @pytest.fixture
    def cart(self, bill):
        yield bill

class TestInherited(Base):
    def test_total(self, cart):
        cart.total() @resolved(Bill.total)`,
    "tests/test_given.py": `@pytest.mark.parametrize(("size", "cart"), CASES)
def test_given(size, cart, bill=None):
    cart.total() @possible(Cart.total) @possible(Bill.total)
    bill.total() @possible(Cart.total) @possible(Bill.total)`,
  }));

it("calls a use possible where a test may get something other than the nearest fixture", () => {
  const either = "store.save() @possible(Memory.save) @possible(Disk.save)";
  return expectMarkedUses({
    "stores.py": "class Memory:\n    def save(self): pass\nclass Disk:\n    def save(self): pass",
    "conftest.py": `from stores import Memory
@fixture
def store():
    return Memory()
@fixture
def saved(store):
    ${either}`,
    "tests/test_renamed.py": `@fixture(name="store")
def on_disk(): pass
def test_saves(store):
    ${either}`,
    "tests/test_classes.py": `from stores import Disk
class TestMemory:
    def test_saves(self, store):
        ${either}
class TestDisk(TestMemory):
    @fixture
    def store(self):
        return Disk()`,
    "tests/marks.py": 'on_disk = mark.parametrize("store", DISKS)',
    "tests/test_marked.py": `from .marks import on_disk
@on_disk
def test_saves(store):
    ${either}`,
    "tests/test_given.py": `@given(disks())
def test_saves(store):
    ${either}`,
  });
});

it("sees what a loop assigned in an earlier round", () =>
  expectMarkedUses({
    "a.py": `class Cart:
    def total(self): pass
class Bill:
    def total(self): pass

def walk(bills: list[Bill]):
    last = Bill()
    last.total()
    for bill in bills:
        bill.total()
        last.total() @possible(Cart.total)
        fresh = Bill()
        fresh.total()
        bill = fresh = last = Cart()
    node = Bill()
    while node.total(): @possible(Cart.total)
        if bills:
            node = Cart()`,
  }));

it("reads a case whose body is on the same line", () =>
  expectMarkedUses({
    "a.py": `class Cart: pass
def pick(value, case):
    match value:
        case Cart(): return 1 @resolved(Cart)
        case [Cart(), _] if case: pass @resolved(Cart)
    case: Cart = value @resolved(Cart)`,
  }));

it("tells a heading's type parameters from a module's names", () =>
  expectMarkedUses({
    "a.py": `Item = TypeVar("I")
class Old(Generic[Item]): pass @resolved(Item)
class New[Item](Base[Item]):
    pass
def first[*Rest, Item](items: list[Item]) -> Item: pass
def last(items: list[Item]): pass @resolved(Item)`,
  }));

it("loses no use to a wrapped import, a list that is added to, or quotes inside an f-string", () =>
  expectMarkedUses({
    "a.py":
      "def rate(): pass\nclass Cart:\n    def total(self): pass\nclass Bill:\n    def total(self): pass",
    "b.py": `from a import rate, Bill, Cart @resolved(a.py:rate)
print(f"{prices["a"]} {rate()}") @resolved(a.py:rate)
rate = cache(rate) @resolved(a.py:rate)
rate() @possible(a.py:rate)
things = [Bill()]
things.append(Cart())
things[1].total() @possible(Cart.total)`,
  }));

it("finds a metaclass's method on the class", () =>
  expectMarkedUses({
    "a.py": `class Meta(type):
    def create(cls): pass
class Node(Library, metaclass=Meta): pass
Node.create() @resolved(create)`,
  }));
