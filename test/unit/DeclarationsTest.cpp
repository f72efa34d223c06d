#include "matchers/syntax/Declarations.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

/// Each name after its class, and each stem after a `#`.
static std::string namesIn(const char *Text) {
  std::vector<std::string> Found;
  for (const Declaration &Each : declarationsIn(Tokens(Text))) {
    const std::string Owner =
        Each.Owners.empty() ? "" : Each.Owners.back().str() + "::";
    for (const StringRef Name : Each.Names)
      Found.push_back(Owner + Name.str());
    for (const StringRef Stem : Each.Stems)
      Found.push_back("#" + Stem.str());
  }
  return llvm::join(Found, " ");
}

TEST(Declarations, HaveTheNamesThatOtherCodeUses) {
  const std::pair<const char *, const char *> Table[] = {
      {"namespace a { int x = f(1), y; }", "x y"},
      {"template <typename T, typename C = V<int>> void F(T t) { G(); }", "F"},
      {"typedef unsigned Index; using Count = Index;", "Index Count"},
      {"typedef void (*Hook)(int);", "Hook"},
      {"enum class Way : int { Up = Top, Down };", "Way Up Down"},
      {"struct S : Base { int Size() const; long used; };",
       "S S::Size S::used"},
      {"int a::S::Size() const { return 1; }", "S::Size"},
      {"struct S { int operator[](int); using type = int; };", "S S::S S::S"},
      {"bool operator==(const Place &a, int b);", "Place"},
      {"class Later; struct S { friend class Later; };", "S"},
      {"#ifndef A_H\n#define A_H\n#define LIMIT 4\n#endif\n", "LIMIT"},
      {"#define MAKE(n) void n##Kernel();\nMAKE(Relu)\n", "MAKE #Relu"},
      {"#define MAKE(n) struct n {};\nMAKE(Relu)\n", "MAKE Relu"},
      {"#define TRAIT(t) template <> struct Is<t> {};\nTRAIT(Relu)\n", "TRAIT"},
      {"PD_REGISTER_KERNEL(add, CPU, ALL_LAYOUT, AddKernel, float) {}", ""}};
  for (const auto &[Text, Names] : Table)
    EXPECT_EQ(namesIn(Text), Names) << Text;
}

TEST(Declarations, ShowTheirBodyToAParseOnlyWhereItTellsSomething) {
  const std::pair<const char *, bool> Table[] = {
      {"int F() { G(); return 1; }", false},
      {"int F() { return size; }", true},
      {"auto F() { G(); return 1; }", true},
      {"constexpr int F() { int n = 1; return n; }", true}};
  for (const auto &[Text, IsShown] : Table) {
    const Declaration Found = declarationsIn(Tokens(Text)).front();
    EXPECT_EQ(Found.HeadEnd == Found.Text.End, IsShown) << Text;
  }
}
