#include "matchers/syntax/Declarations.h"

#include "matchers/syntax/Names.h"
#include "matchers/syntax/Outline.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {
namespace {

class DeclarationReader {
public:
  explicit DeclarationReader(const Tokens &Source)
      : Source(Source), Preprocessing(Source), Nesting(Source, Preprocessing) {
    for (const Scope &Each : llvm::drop_begin(Nesting.scopes()))
      ByBrace[Each.Head.End] = &Each;
  }

  std::vector<Declaration> read() {
    for (unsigned I = 0; I < Source.size();)
      I = step(I);
    close(Source.size());
    return std::move(Found);
  }

private:
  unsigned step(unsigned I) {
    if (const Directive *Line = Preprocessing.lineAt(I)) {
      readDirective(*Line, I == Begin);
      if (I == Begin)
        Begin = Line->Line.End;
      return Line->Line.End;
    }
    if (I < BodyEnd) {
      if (I + 1 == BodyEnd && Function)
        close(BodyEnd);
    } else if (const Scope *Opened = ByBrace.lookup(I)) {
      if (Opened->What == Scope::Kind::Namespace) {
        close(std::max(Begin, Opened->Head.Begin));
        Begin = I + 1;
      } else if (Opened->What == Scope::Kind::Class) {
        close(I + 1, Opened->Names);
      } else {
        BodyEnd = bodyOf(Source, *Opened).End;
        Function = Opened->What == Scope::Kind::Function ? Opened : nullptr;
      }
    } else if (Source.is(I, tok::semi) || Source.is(I, tok::r_brace)) {
      close(I + 1);
    }
    return I + 1;
  }

  void readDirective(const Directive &Line, bool StandsAlone) {
    Declaration New;
    New.Text = Line.Line;
    New.HiddenFrom = Line.Line.End;
    if (Line.Keyword == "define" || Line.Keyword == "undef") {
      New.Names = {Source.spelling(Line.Line.Begin + 2)};
      New.Context = llvm::join(Conditions, " ");
      Found.push_back(std::move(New));
    } else if (Line.Keyword == "endif" && !Conditions.empty()) {
      Conditions.pop_back();
    } else if (Line.Keyword.starts_with("if") ||
               (Line.Keyword.starts_with("el") && !Conditions.empty())) {
      if (Line.Keyword.starts_with("if"))
        Conditions.emplace_back();
      Conditions.back() += Source.oneLine(Line.Line);
      New.IsPervasive = true;
      if (StandsAlone)
        Found.push_back(std::move(New));
    }
  }

  /// Ends the declaration that is being read. \p Class names one that it opens.
  void close(unsigned End, llvm::ArrayRef<StringRef> Class = {}) {
    const Span Text{std::exchange(Begin, End), End};
    const Scope *Body = std::exchange(Function, nullptr);
    if (Text.size() < 2)
      return;
    Declaration New;
    New.Text = Text;
    New.HiddenFrom = Body && !showsBody(*Body) ? Body->Head.End : End;
    New.Context = llvm::join(Conditions, " ");
    llvm::SmallVector<StringRef, 2> Owners;
    const auto Scopes = Nesting.around(Text.Begin);
    for (const Scope *Around : llvm::reverse(Scopes)) {
      New.Context += Source.oneLine(Around->Head);
      if (Around->What == Scope::Kind::Class)
        llvm::append_range(Owners, Around->Names);
    }
    if (Body)
      llvm::append_range(Owners, Body->Names);
    New.Owner = llvm::join(Owners, "::");
    if (!Class.empty())
      New.Names = {Class.back()};
    readNames({Text.Begin, Body ? Body->Head.End : End},
              Owners.empty() ? "" : Owners.back(), New);
    Found.push_back(std::move(New));
  }

  /// A caller learns its type or its value from such a body, or that it is a
  /// getter.
  bool showsBody(const Scope &Body) const {
    constexpr unsigned LongestGetter = 100;
    return (Source.is(Body.Head.End + 1, "return") &&
            bodyOf(Source, Body).size() < LongestGetter) ||
           Source.anyOf(Body.Head, [&](unsigned I) {
             return lists("auto constexpr consteval", Source.spelling(I));
           });
  }

  void readNames(Span Head, StringRef Owner, Declaration &New) const {
    const auto AddTypes = [&](Span Code) {
      for (unsigned I = Code.Begin; I < Code.End; ++I)
        if (Source.isName(I) && Source.spelling(I).size() > 1 &&
            Source.spelling(I).lower() != Source.spelling(I))
          New.Names.push_back(Source.spelling(I));
    };
    const bool IsMemberType =
        !Owner.empty() && Source.anyOf(Head, [&](unsigned I) {
          return lists("using typedef friend", Source.spelling(I));
        });
    bool InValue = false;
    for (unsigned I = Head.Begin; I < Head.End; I = Source.skip(I, Head.End)) {
      const StringRef Word = Source.spelling(I);
      const StringRef Next = Source.spelling(
          Source.is(I + 1, tok::less) ? Source.skip(I + 1, Head.End) : I + 1);
      if (const Directive *Line = Preprocessing.lineAt(I)) {
        I = Line->Line.last();
      } else if (IsMemberType || Word == "operator") {
        if (Owner.empty())
          AddTypes({I, Head.End});
        else
          New.Names.push_back(Owner);
        New.IsPervasive = New.Names.empty();
        return;
      } else if (Word == "=" || Word == ",") {
        InValue = Word == "=";
      } else if (Word == "namespace" && Source.is(I - 1, "using")) {
        New.IsPervasive = true;
      } else if (Word == "{" && !InValue) {
        readEnumerators({I, Source.skip(I, Head.End)}, New);
      } else if (Word == "(" && Source.is(I + 1, tok::star)) {
        New.Names.push_back(Source.spelling(I + 2));
        return;
      } else if (InValue || !Source.isName(I) || isFiller(Word)) {
        continue;
      } else if (Next == "(" && Word.upper() == Word && Word.size() > 3) {
        // A registration declares nothing to other code.
        if (mayNameFunction(I, Head))
          New.Names.push_back(Word);
        else if (!Word.contains("REGISTER_"))
          New.Stems.push_back(Source.spelling(I + 2));
      } else if (Next == "(" && !Source.is(I + 2, tok::star)) {
        New.Names.push_back(Word);
        if (Source.anyOf({I, Head.End},
                         [&](unsigned J) { return Source.is(J, tok::colon); }))
          return;
      } else if (Next.size() == 1 && StringRef("=;[{,:").contains(Next)) {
        New.Names.push_back(Word);
      }
    }
  }

  /// A type before a name in capitals makes it a function's, not a macro's.
  bool mayNameFunction(unsigned Name, Span Head) const {
    return Name > Head.Begin && !Source.is(Name - 1, tok::r_paren) &&
           !Source[Name].StartsLine;
  }

  static bool isFiller(StringRef Word) {
    return lists("__attribute__ __launch_bounds__ alignas class const decltype "
                 "enum explicit final noexcept override private protected "
                 "public requires static_assert struct template union UNUSED",
                 Word);
  }

  void readEnumerators(Span Braces, Declaration &New) const {
    for (unsigned I = Braces.Begin + 1; I < Braces.End; ++I)
      if (Source.isName(I) && Source.spelling(I + 1).size() == 1 &&
          StringRef("=,}#").contains(Source.spelling(I + 1)))
        New.Names.push_back(Source.spelling(I));
  }

  const Tokens &Source;
  const Directives Preprocessing;
  const Outline Nesting;
  llvm::DenseMap<unsigned, const Scope *> ByBrace;
  std::vector<std::string> Conditions;
  std::vector<Declaration> Found;
  /// Of the declaration that is being read: its first token, the end of the
  /// braces that it has open, and those braces if they are a function's.
  unsigned Begin = 0;
  unsigned BodyEnd = 0;
  const Scope *Function = nullptr;
};

} // namespace

std::vector<Declaration> declarationsIn(const Tokens &Source) {
  return DeclarationReader(Source).read();
}

} // namespace paddle_tidy
