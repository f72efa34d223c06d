#include "matchers/syntax/Outline.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

bool isDeviceQualifier(StringRef Word) {
  return Word == "__global__" || Word == "__device__" || Word == "DEVICE" ||
         Word.ends_with("HOSTDEVICE") || Word.ends_with("HOST_DEVICE") ||
         Word == "EIGEN_DEVICE_FUNC";
}

bool standsAsValue(const Tokens &Source, unsigned I) {
  const StringRef Before = Source.spelling(I - 1);
  const StringRef After = Source.spelling(I + 1);
  // A macro's argument may be the qualifier of what the macro defines.
  const StringRef Callee = Source.spelling(I - 2);
  const bool IsArgument =
      After == ")" && Before == "(" && Callee.upper() != Callee;
  return IsArgument ||
         llvm::is_contained({"==", "!=", "<", "<=", ">=", "::", ".", "->",
                             "case", "!", "&&", "||", "|", "?"},
                            Before) ||
         (!Source[I + 1].StartsLine &&
          llvm::is_contained({"==", "!=", "<", "<=", ">", ">=", ".", "&&", "||",
                              "|", "?", "=", ";"},
                             After));
}

StringRef functionName(const Tokens &Source, const Scope &Function) {
  const Span Head =
      Function.What == Scope::Kind::Function ? Function.Head : Span();
  StringRef Name;
  for (unsigned I = Head.Begin; I < Head.End; I = Source.skip(I, Head.End)) {
    if (Source.is(I, "operator"))
      return "";
    const unsigned Next =
        Source.is(I + 1, tok::less) ? Source.skip(I + 1, Head.End) : I + 1;
    if (Source.isName(I) && Source.is(Next, tok::l_paren) &&
        !Source.is(I, "noexcept") && !Source.is(I, "requires"))
      Name = Source.spelling(I);
  }
  return Name;
}

bool isLambda(const Tokens &Source, const Scope &Around) {
  return Around.What == Scope::Kind::Block &&
         Source.anyOf(Around.Head, [&](unsigned I) {
           return Source.is(I, tok::l_square) &&
                  (I == Around.Head.Begin || Source.is(I - 1, "return") ||
                   llvm::is_contained({tok::equal, tok::l_paren, tok::comma},
                                      Source[I - 1].Kind));
         });
}

namespace {

/// Where the reader stands. A copy of it lets each arm of an #if start alike,
/// as arms often open the same brace.
struct Position {
  unsigned Scope = 0;
  /// The first token of the declaration or statement being read.
  unsigned HeadBegin = 0;
  unsigned Parentheses = 0;
  bool DeviceSeen = false;
};

class OutlineReader {
public:
  OutlineReader(const Tokens &Source, const Directives &Preprocessing,
                std::vector<Scope> &Scopes, std::vector<unsigned> &ScopeOfToken)
      : Source(Source), Preprocessing(Preprocessing), Scopes(Scopes),
        ScopeOfToken(ScopeOfToken) {
    for (const Define &Macro : Preprocessing.defines())
      if (Macro.Body.size() < 8 &&
          Source.anyOf(Macro.Body, [&](unsigned I) { return marksDevice(I); }))
        LocalQualifiers.insert(Macro.Name);
  }

  void readFile() {
    Position At;
    std::vector<Position> AtIf;
    unsigned Next = 0;
    for (const Directive &Line : Preprocessing.all()) {
      read({Next, Line.Line.Begin}, At);
      Next = Line.Line.End;
      if (Line.Keyword.starts_with("if")) {
        AtIf.push_back(At);
      } else if (Line.Keyword.starts_with("el") && !AtIf.empty()) {
        const bool DeviceSeen = At.DeviceSeen;
        At = AtIf.back();
        At.DeviceSeen |= DeviceSeen;
        At.HeadBegin = Next;
      } else if (Line.Keyword == "endif" && !AtIf.empty()) {
        AtIf.pop_back();
      }
      if (At.HeadBegin == Line.Line.Begin)
        At.HeadBegin = Next;
    }
    read({Next, Source.size()}, At);
    for (const Define &Macro : Preprocessing.defines()) {
      Position InBody{0, Macro.Body.Begin, 0, false};
      read(Macro.Body, InBody);
    }
  }

private:
  bool marksDevice(unsigned I) const {
    return Source.isName(I) &&
           (isDeviceQualifier(Source.spelling(I)) ||
            LocalQualifiers.contains(Source.spelling(I))) &&
           !standsAsValue(Source, I);
  }

  void read(Span Range, Position &At) {
    for (unsigned I = Range.Begin; I < Range.End; ++I) {
      ScopeOfToken[I] = At.Scope;
      switch (Source[I].Kind) {
      case tok::l_paren:
        ++At.Parentheses;
        break;
      case tok::r_paren:
        At.Parentheses -= At.Parentheses > 0;
        break;
      case tok::semi:
        At = {At.Scope, I + 1, At.Parentheses, false};
        break;
      case tok::l_brace:
        open(I, At);
        break;
      case tok::r_brace:
        close(I, At);
        break;
      default:
        At.DeviceSeen |= marksDevice(I);
      }
    }
  }

  void open(unsigned Brace, Position &At) {
    Scope Opened;
    Opened.Parent = At.Scope;
    Opened.Head = {At.HeadBegin, Brace};
    Opened.Device = At.DeviceSeen || Scopes[At.Scope].Device;
    Opened.What = Scope::Kind::Block;
    const Scope::Kind Outer = Scopes[At.Scope].What;
    const bool InCode =
        Outer == Scope::Kind::Function || Outer == Scope::Kind::Block;
    if (!InCode && At.Parentheses == 0 && !endsInRequirement(Opened.Head))
      classify(Opened);
    // Braces inside a declaration's head, such as a member initializer, do
    // not end that head.
    Position After = At;
    if (InCode || Opened.What != Scope::Kind::Block)
      After = {At.Scope, ~0U, At.Parentheses, false};
    Resume.resize(Scopes.size() + 1);
    Resume.back() = After;
    At = {static_cast<unsigned>(Scopes.size()), Brace + 1, 0, false};
    Scopes.push_back(std::move(Opened));
  }

  void close(unsigned Brace, Position &At) {
    if (At.Scope == 0) {
      At = {0, Brace + 1, 0, false};
      return;
    }
    Scopes[At.Scope].End = Source[Brace].Bytes.End;
    At = Resume[At.Scope];
    At.HeadBegin = std::min(At.HeadBegin, Brace + 1);
  }

  /// The index after the `<...>` that starts at \p Less.
  unsigned skipAngles(unsigned Less, unsigned Limit) const {
    int Depth = 0;
    unsigned I = Less;
    do {
      Depth += Source.is(I, tok::less) - Source.is(I, tok::greater) -
               (2 * Source.is(I, tok::greatergreater));
      I = Source.isOpener(I) ? Source.skip(I, Limit) : I + 1;
    } while (Depth > 0 && I < Limit);
    return I;
  }

  void classify(Scope &Opened) const {
    const Span Head = Opened.Head;
    llvm::SmallVector<StringRef, 2> Path;
    bool IsClass = false;
    bool HasParameters = false;
    for (unsigned I = Head.Begin; I < Head.End;) {
      const StringRef Word = Source.spelling(I);
      if (Word == "namespace" || (Word == "extern" && I + 2 == Head.End)) {
        Opened.What = Scope::Kind::Namespace;
        Opened.Names.clear();
        while (++I < Head.End)
          if (Source.isName(I))
            Opened.Names.push_back(Source.spelling(I));
        return;
      }
      if (Word == "class" || Word == "struct" || Word == "union") {
        IsClass = true;
        HasParameters = false;
      } else if (Word == ":" && (IsClass || HasParameters) &&
                 !isAccessSpecifier(I - 1)) {
        const bool OpensInitializer =
            HasParameters &&
            (Source.isName(Head.last()) || Source.is(Head.last(), ">"));
        if (OpensInitializer && !IsClass)
          return;
        break;
      } else if (Word == "(" && !Source.is(I - 1, "requires") &&
                 (!IsClass || endsLikeFunction(Head))) {
        if (!HasParameters || Path.size() > 1)
          Opened.Names.assign(Path.begin(), Path.end() - !Path.empty());
        HasParameters = true;
        IsClass = false;
      } else if (Source.isName(I) && Word != "final") {
        if (!Source.is(I - 1, "::") && !Source.is(I - 1, "~"))
          Path.clear();
        Path.push_back(Word);
      }
      I = Word == "<" && !Source.is(I - 1, "operator")
              ? skipAngles(I, Head.End)
              : Source.skip(I, Head.End);
    }
    if (IsClass) {
      Opened.What = Scope::Kind::Class;
      Opened.Names = Path;
    } else if (HasParameters) {
      Opened.What = Scope::Kind::Function;
    }
  }

  /// `requires(T t) {` opens a list of requirements, unless it follows a
  /// function's parameters.
  bool endsInRequirement(Span Head) const {
    return Source.anyOf(Head, [&](unsigned I) {
      return Source.is(I, "requires") &&
             llvm::is_contained({"requires", "=", "&&", "||"},
                                Source.spelling(I - 1)) &&
             (I + 1 == Head.End || (Source.is(I + 1, tok::l_paren) &&
                                    Source.skip(I + 1, Head.End) == Head.End));
    });
  }

  bool isAccessSpecifier(unsigned I) const {
    return Source.is(I, "public") || Source.is(I, "protected") ||
           Source.is(I, "private");
  }

  bool endsLikeFunction(Span Head) const {
    return llvm::is_contained({")", "const", "override", "noexcept"},
                              Source.spelling(Head.last()));
  }

  const Tokens &Source;
  const Directives &Preprocessing;
  std::vector<Scope> &Scopes;
  std::vector<unsigned> &ScopeOfToken;
  /// For each scope, where reading goes on after it.
  std::vector<Position> Resume;
  llvm::StringSet<> LocalQualifiers;
};

} // namespace

Outline::Outline(const Tokens &Source, const Directives &Preprocessing)
    : Scopes(1), ScopeOfToken(Source.size() + 1) {
  OutlineReader(Source, Preprocessing, Scopes, ScopeOfToken).readFile();
}

llvm::SmallVector<const Scope *, 8> Outline::around(unsigned TokenIndex) const {
  llvm::SmallVector<const Scope *, 8> Chain;
  for (unsigned I = ScopeOfToken[TokenIndex]; I != 0; I = Scopes[I].Parent)
    Chain.push_back(&Scopes[I]);
  return Chain;
}

const Scope *Outline::function(unsigned TokenIndex) const {
  const Scope *Outermost = nullptr;
  for (const Scope *Enclosing : around(TokenIndex))
    if (Enclosing->What == Scope::Kind::Function)
      Outermost = Enclosing;
  return Outermost;
}

} // namespace paddle_tidy
