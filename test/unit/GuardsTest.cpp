#include "matchers/flow/Guards.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include <gtest/gtest.h>

using namespace paddle_tidy;

// The macros hide their comparisons in locals, as Paddle's do.
static constexpr const char *Prelude = R"(
#define COMPARE(a, b, op, ...) do { auto x = (a); auto y = (b); if (!(x op y)) throw (__VA_ARGS__); } while (0)
#define PADDLE_ENFORCE_EQ(a, b, ...) COMPARE(a, b, ==, __VA_ARGS__)
#define PADDLE_ENFORCE_GT(a, b, ...) COMPARE(a, b, >, __VA_ARGS__)
#define PADDLE_ENFORCE_GE(a, b, ...) COMPARE(a, b, >=, __VA_ARGS__)
#define PADDLE_THROW(...) throw (__VA_ARGS__)
struct Box { int size() const; int width; };
bool operator&&(Box, Box);
int next();
void reset(int &);
void require(bool);
template <typename T> void run(int n, int m, int *p, bool flag, Box box, T any) {
)";

static const clang::Expr *findQuestion(const clang::Stmt &Node) {
  if (const auto *Cast = clang::dyn_cast<clang::CXXStaticCastExpr>(&Node))
    return Cast->getSubExprAsWritten();
  for (const clang::Stmt *Part : Node.children())
    if (const clang::Expr *Found = Part ? findQuestion(*Part) : nullptr)
      return Found;
  return nullptr;
}

/// Whether the value in the `ASK(...)` of \p Body is known not to be zero.
static Answer ask(const std::string &Body) {
  const std::string Text =
      "#define ASK static_cast<bool>" + (Prelude + Body) + "\n}";
  clang::IgnoringDiagConsumer Quiet;
  const auto Unit = clang::tooling::buildASTFromCodeWithArgs(
      Text, {"-std=c++17"}, "input.cc", "test",
      std::make_shared<clang::PCHContainerOperations>(),
      clang::tooling::getClangStripDependencyFileAdjuster(), {}, &Quiet);
  const clang::SourceManager &Sources = Unit->getSourceManager();
  const Parse Parsed{Unit->getASTContext(), Unit->getPreprocessor(),
                     Sources.getFileEntryForID(Sources.getMainFileID()), true};
  const WrittenFile File("input.cc", Tokens(Text), WrapperMacros());
  const Expansions Found(File, Parsed);
  const clang::FunctionDecl &Function = *Found.Functions.back().second;
  return Guards(File, Parsed, Found, Function)
      .isNonZero(*findQuestion(*Function.getBody()));
}

TEST(Guards, KnowWhatHoldsOnEveryPath) {
  for (const char *Body : {
           "if (p) ASK(p);",
           "if (p == nullptr) return; ASK(p);",
           "if (!(n > 0 && m > 0)) PADDLE_THROW(0); ASK(m);",
           "if (0 >= n || flag) return; ASK(n);",
           "if (n == 2 || n < 0) ASK(n);",
           "if (__builtin_expect(n == 0x0, 0)) return; ASK(n);",
           "flag = n ? ASK(n) : false;",
           "flag = any && ASK(any);",
           "while (n != 0) { ASK(n); --n; }",
           "for (;;) { if (!box.size()) continue; ASK(box.size()); }",
           "PADDLE_ENFORCE_GT(n, 0, 0); ASK(n);",
           "PADDLE_ENFORCE_EQ(n >= 1, true, 0); ASK(n);",
           "PADDLE_ENFORCE_GT(any.size(), 0, 0); ASK(any.size());",
           "if (flag) PADDLE_ENFORCE_GT(n, 0, 0); else n = 3; ASK(n);",
           "PADDLE_ENFORCE_NOT_NULL(p); ASK(p);",
           "PADDLE_ENFORCE_GT(n, 0, 0); int copy = n; ASK(copy);",
           "int size = box.size(); if (size) ASK(box.size());",
           "const bool has = p != nullptr; if (has) ASK(p);",
           "if (n == 0) n = 1; ASK(n);",
           "switch (n) { case 1: case 2: ASK(n); }",
           "switch (n) { case 0: return; default: ASK(n); }",
           "if (!n) return; [&] { ASK(n); }();",
           "if (!n) return; for (auto each : any) ASK(n);",
           "try { PADDLE_ENFORCE_GT(n, 0, 0); ASK(n); } catch (...) {}",
       })
    EXPECT_EQ(ask(Body), Answer::Yes) << Body;
}

TEST(Guards, KnowWhatHoldsOnNone) {
  for (const char *Body : {
           "ASK(n);",
           "if (m) ASK(n);",
           "switch (n) { case 1: return; default: ASK(n); }",
           "if (p) return; ASK(p);",
           "PADDLE_ENFORCE_GE(n, 0, 0); ASK(n);",
           "ASK(n); PADDLE_ENFORCE_GT(n, 0, 0);",
           "while (flag) { ASK(n); PADDLE_ENFORCE_GT(n, 0, 0); }",
           "PADDLE_ENFORCE_GT(n, 0, ASK(n));",
           "PADDLE_ENFORCE_GT(n, 0, 0); n = next(); ASK(n);",
           "if (!box.width) return; box.width = m; ASK(box.width);",
           "int a = next(); if (!a) return; { int a = m; ASK(a); }",
           "int a = next(); int b = next(); if (a) ASK(b);",
           "for (auto each : any) ASK(each);",
           "[&] { if (!n) return; }(); ASK(n);",
           "Missing(m); ASK(n);",
       })
    EXPECT_EQ(ask(Body), Answer::No) << Body;
}

TEST(Guards, DoNotGuess) {
  for (const char *Body : {
           "if (flag) PADDLE_ENFORCE_GT(n, 0, 0); if (flag) ASK(n);",
           "if (n > 0 || flag) ASK(n);",
           "require(n != 0); ASK(n);",
           "if (!n) return; reset(n); ASK(n);",
           "if (!n) return; while (flag) { ASK(n); --n; }",
           "const bool has = n > 0; n -= m; if (has) ASK(n);",
           "if (!n) return; auto later = [&] { ASK(n); }; n = 0; later();",
           "try { PADDLE_ENFORCE_GT(n, 0, 0); } catch (...) {} ASK(n);",
           "\n#ifdef OTHER_BUILD\nif (!n) return;\n#endif\nASK(n);",
           "MISSING_CHECK(n > 0); ASK(n);",
           "if (missing::IsBad(n)) return; ASK(n);",
       })
    EXPECT_EQ(ask(Body), Answer::Unknown) << Body;
}
