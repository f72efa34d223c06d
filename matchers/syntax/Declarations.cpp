#include "matchers/syntax/Declarations.h"

#include "matchers/syntax/Names.h"
#include "matchers/syntax/Outline.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

using Kind = Declaration::Kind;

static bool isKeyword(StringRef Word) {
  return lists(
      "__attribute__ __launch_bounds__ alignas bool char class const "
      "decltype double enum explicit final float inline int long "
      "operator private protected public requires short static_assert std "
      "struct template union unsigned virtual void",
      Word);
}

namespace {

/// Finds what the tokens before a body declare.
class NameReader {
public:
  NameReader(const Tokens &Source, const Directives &Preprocessing, Span Head,
             Declaration &New)
      : Source(Source), Preprocessing(Preprocessing), Head(Head), New(New) {}

  void read() {
    if (has("using") && has("namespace")) {
      New.What = Kind::Pervasive;
      return;
    }
    // Neither says anything of its class that a user could depend on.
    const bool IsForward = lists("class struct", Source.spelling(Head.End - 3));
    if (Source.is(Head.last(), tok::semi) && (IsForward || has("friend")))
      return;
    if (!New.Owners.empty() && has("using typedef") && has("= typedef"))
      return readNameless(Head.Begin);
    if (has("using") && !has("="))
      New.What = Kind::Repetition;
    New.IsOverride = has("override virtual");
    bool InValue = false;
    for (unsigned I = Head.Begin; I < Head.End; I = after(I)) {
      const StringRef Word = Source.spelling(I);
      const StringRef Next = Source.spelling(afterName(I));
      if (Word == "operator")
        return readNameless(I);
      if (Word == "=" || Word == ",")
        InValue = Word == "=";
      if (InValue)
        continue;
      if (Word == "{")
        readEnumerators({I, after(I)});
      if (Word == "(" && Source.is(I + 1, tok::star))
        return New.Names.push_back(Source.spelling(I + 2));
      if (!Source.isName(I) || isKeyword(Word))
        continue;
      if (Next == "(" && isMacro(I))
        readMacro(I);
      else if (Next == "(" && !Source.is(I + 2, tok::star))
        return readFunction(I);
      else if (lists("= ; [ { , :", Next) && !Source.is(I - 1, tok::colon))
        New.Names.push_back(Word);
    }
  }

private:
  bool has(StringRef Words) const {
    return Source.anyOf(
        Head, [&](unsigned I) { return lists(Words, Source.spelling(I)); });
  }

  /// The index after the token at \p I, or after all that it opens.
  unsigned after(unsigned I) const {
    if (!Source.is(I, tok::less))
      return Source.skip(I, Head.End);
    int Depth = 0;
    do {
      Depth += Source.is(I, tok::less) - Source.is(I, tok::greater) -
               (2 * Source.is(I, tok::greatergreater));
      I = Source.isOpener(I) ? Source.skip(I, Head.End) : I + 1;
    } while (Depth > 0 && I < Head.End);
    return I;
  }
  unsigned afterName(unsigned I) const {
    return Source.is(I + 1, tok::less) ? after(I + 1) : I + 1;
  }

  /// A type before a name in capitals makes it a function's.
  bool isMacro(unsigned I) const {
    const StringRef Word = Source.spelling(I);
    const StringRef Start = Word.rsplit('_').first;
    return Start.upper() == Start && Word.size() > 3 &&
           (I == Head.Begin || Source[I].StartsLine ||
            Source.is(I - 1, tok::r_paren)) &&
           !llvm::is_contained(New.Owners, Word);
  }

  void readMacro(unsigned Name) {
    const StringRef First = Source.spelling(Name + 2);
    // A registration declares nothing to other code.
    if (!Source.isName(Name + 2) || isKeyword(First) ||
        Source.is(Name + 3, tok::coloncolon) ||
        Source.spelling(Name).contains("REGISTER_"))
      return;
    const Define *Macro = Preprocessing.find(Source.spelling(Name));
    if (!Macro || Macro->Parameters.empty())
      return New.Stems.push_back(First);
    const auto IsUsed = [&](StringRef Before, StringRef After) {
      return Source.anyOf(Macro->Body, [&](unsigned I) {
        return Source.is(I, Macro->Parameters.front()) &&
               (lists(Before, Source.spelling(I - 1)) ||
                lists(After, Source.spelling(I + 1)));
      });
    };
    if (IsUsed("##", "##"))
      New.Stems.push_back(First);
    else if (IsUsed("class struct using void", "( ="))
      New.Names.push_back(First);
  }

  void readFunction(unsigned Name) {
    New.Names.push_back(Source.spelling(Name));
    if (!New.Owners.empty() && New.Owners.back() == New.Names.back())
      New.What = Kind::Constructor;
    if (!has("auto constexpr consteval decltype"))
      New.TypeEnd = Name;
  }

  void readNameless(unsigned From) {
    // The head of a member that is defined outside names its class too.
    if (New.Owners.empty() && Source.is(From - 1, tok::coloncolon) &&
        Source.isName(From - 2))
      New.Owners.push_back(Source.spelling(From - 2));
    if (!New.Owners.empty())
      New.Names.push_back(New.Owners.back());
    else
      for (unsigned I = From; I < Head.End; ++I)
        if (const StringRef Word = Source.spelling(I);
            Source.isName(I) && Word.size() > 1 && Word.lower() != Word)
          New.Names.push_back(Word);
    New.What = New.Names.empty() ? Kind::Pervasive : Kind::Nameless;
    if (Source.is(From, "operator") && !has("auto decltype"))
      New.TypeEnd = From;
  }

  void readEnumerators(Span Braces) {
    for (unsigned I = Braces.Begin + 1; I < Braces.End; ++I)
      if (Source.isName(I) && lists("= , } #", Source.spelling(I + 1)) &&
          (lists("{ ,", Source.spelling(I - 1)) || Source[I].StartsLine))
        New.Names.push_back(Source.spelling(I));
  }

  const Tokens &Source;
  const Directives &Preprocessing;
  Span Head;
  Declaration &New;
};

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
      readDirective(*Line);
      if (I == Begin)
        Begin = Line->Line.End;
      return Line->Line.End;
    }
    if (I < BodyEnd) {
      if (I + 1 == BodyEnd && Function)
        close(BodyEnd);
    } else if (const Scope *Opened = ByBrace.lookup(I)) {
      open(*Opened);
    } else if (Source.is(I, tok::semi) || Source.is(I, tok::r_brace)) {
      close(I + 1);
    }
    return I + 1;
  }

  void open(const Scope &Opened) {
    const unsigned Brace = Opened.Head.End;
    if (Opened.What == Scope::Kind::Namespace) {
      unsigned Keyword = Brace;
      while (Keyword > Begin &&
             !lists("namespace extern", Source.spelling(Keyword)))
        --Keyword;
      close(Keyword);
      Begin = Brace + 1;
    } else if (Opened.What == Scope::Kind::Class &&
               !Source.anyOf(Opened.Head, [&](unsigned I) {
                 return Source.is(I, "enum");
               })) {
      Declaration &New = add({std::exchange(Begin, Brace + 1), Brace + 1});
      New.What = Kind::Class;
      if (!Opened.Names.empty())
        New.Names = {Opened.Names.back()};
    } else {
      BodyEnd = bodyOf(Source, Opened).End;
      Function = Opened.What == Scope::Kind::Function ? &Opened : nullptr;
    }
  }

  Declaration &add(Span Text) {
    Declaration &New = Found.emplace_back();
    New.Text = Text;
    New.TypeEnd = New.HeadEnd = Text.End;
    for (const auto &Arms : Conditions)
      llvm::append_range(New.Conditions, Arms);
    const auto Scopes = Nesting.around(Text.Begin);
    for (const Scope *Around : llvm::reverse(Scopes))
      if (Around->What == Scope::Kind::Class)
        llvm::append_range(New.Owners, Around->Names);
      else
        New.Namespace += llvm::join(Around->Names, "::") + "::";
    return New;
  }

  void readDirective(const Directive &Line) {
    const Span Text = Line.Line;
    const auto IsGuard = [&](unsigned Test, unsigned Definition) {
      return Source.is(Test + 1, "ifndef") &&
             Source.is(Definition + 1, "define") &&
             Source.is(Definition + 2, Source.spelling(Test + 2)) &&
             Source[Definition + 3].StartsLine;
    };
    if (Line.Keyword == "include") {
      add(Text).What = Kind::Include;
    } else if (Line.Keyword == "define" || Line.Keyword == "undef") {
      if (!IsGuard(Text.Begin - 3, Text.Begin))
        add(Text).Names = {Source.spelling(Text.Begin + 2)};
    } else if (Line.Keyword.starts_with("if")) {
      Conditions.emplace_back(!IsGuard(Text.Begin, Text.End), Text);
    } else if (Line.Keyword == "endif" && !Conditions.empty()) {
      Conditions.pop_back();
    } else if (Line.Keyword.starts_with("el") && !Conditions.empty()) {
      Conditions.back().push_back(Text);
    }
  }

  /// Ends the declaration that is being read.
  void close(unsigned End) {
    const Span Text{std::exchange(Begin, End), End};
    const Scope *Body = std::exchange(Function, nullptr);
    if (Text.size() < 2)
      return;
    Declaration &New = add(Text);
    if (Body && !Body->Names.empty() && !isKeyword(Body->Names.back()))
      New.Owners.push_back(Body->Names.back());
    NameReader(Source, Preprocessing, {Text.Begin, Body ? Body->Head.End : End},
               New)
        .read();
    if (Body && New.TypeEnd != End && !isGetter(*Body))
      New.HeadEnd = Body->Head.End;
  }

  bool isGetter(const Scope &Body) const {
    constexpr unsigned LongestGetter = 100;
    return Source.is(Body.Head.End + 1, "return") &&
           bodyOf(Source, Body).size() < LongestGetter;
  }

  const Tokens &Source;
  const Directives Preprocessing;
  const Outline Nesting;
  llvm::DenseMap<unsigned, const Scope *> ByBrace;
  std::vector<llvm::SmallVector<Span, 2>> Conditions;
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
