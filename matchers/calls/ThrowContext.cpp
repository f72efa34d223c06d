#include "matchers/calls/ThrowContext.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

namespace {

class ThrowContext {
public:
  explicit ThrowContext(const WrittenFile &File)
      : File(File), Source(File.Source) {}

  StringRef obstacleAt(unsigned Place) const {
    const Scope *Function = File.Nesting.function(Place);
    for (const Scope *Around : File.Nesting.around(Place)) {
      if (Around->What != Scope::Kind::Block && Around != Function)
        continue;
      if (const StringRef Why = obstacleOf(*Around, Around == Function);
          !Why.empty())
        return Why;
    }
    if (followsOpenMpPragma(startOfStatement(Place)))
      return InOpenMp;
    if (Function && Source.anyOf({Function->Head.End, Place}, [&](unsigned I) {
          return calls(I, "fork") || calls(I, "vfork");
        }))
      return "it may run in a forked child, which must not return to the "
             "parent's code";
    return "";
  }

  /// Whether the file has a chain of calls to the function around \p Place that
  /// starts where nothing may be thrown.
  bool hasSilentCaller(unsigned Place, llvm::StringSet<> &Seen) const {
    const Scope *Function = File.Nesting.function(Place);
    const StringRef Name = Function ? functionName(Source, *Function) : "";
    if (Name.empty() || !Seen.insert(Name).second)
      return false;
    return hasNoexceptSibling(*Function) ||
           llvm::any_of(File.mentionsOf(Name), [&](unsigned I) {
             return (Source.is(I + 1, tok::l_paren) ||
                     Source.is(I + 1, tok::less)) &&
                    File.Nesting.function(I) &&
                    (!obstacleAt(I).empty() || hasSilentCaller(I, Seen));
           });
  }

private:
  static constexpr llvm::StringLiteral InOpenMp =
      "an exception must not leave an OpenMP region";

  bool calls(unsigned I, StringRef Function) const {
    return Source.is(I + 1, tok::l_paren) && Source.is(I, Function);
  }

  bool isNoexcept(Span Head) const {
    return Source.anyOf(Head, [&](unsigned I) {
      return (Source.is(I, "noexcept") && !Source.is(I + 2, "false")) ||
             Source.spelling(I).ends_with("NOEXCEPT") ||
             (calls(I, "throw") && Source.is(I + 2, tok::r_paren));
    });
  }

  /// A class with one noexcept method here may have more in its header, out of
  /// sight, such as a `clone` that calls the constructor.
  bool hasNoexceptSibling(const Scope &Method) const {
    return llvm::any_of(File.Nesting.scopes(), [&](const Scope &Other) {
      return Other.What == Scope::Kind::Function && !Other.Names.empty() &&
             llvm::is_contained(Method.Names, Other.Names.back()) &&
             isNoexcept(Other.Head);
    });
  }

  StringRef obstacleOf(const Scope &Around, bool IsFunction) const {
    const Span Head = Around.Head;
    // A method of a local class is outlined as a block.
    if (Source.anyOutsideParentheses(Head, [&](unsigned I) {
          return Source.is(I, tok::tilde) && Source.is(I + 2, tok::l_paren) &&
                 (IsFunction || Source.is(I + 3, tok::r_paren));
        }))
      return InDestructor;
    if (isNoexcept(Head))
      return "the function is noexcept";
    if (Source.anyOf(Head, [&](unsigned I) {
          return Source.is(I, "CUDART_CB") ||
                 (IsFunction && Source.spelling(I).ends_with("Callback") &&
                  Source.is(I + 2, "void"));
        }))
      return "an exception must not leave a callback of the driver";
    if (isDeleter(Around))
      return "an exception must not leave a deleter";
    if (followsOpenMpPragma(startOfStatement(Head.End)))
      return InOpenMp;
    if (isSwallowed(Around))
      return "a catch block around it would swallow the exception";
    if (runsInThread(Head, IsFunction))
      return "it runs as the body of a thread or signal handler, where nothing "
             "catches it";
    return "";
  }

  bool isDeleter(const Scope &Around) const {
    const Span Head = Around.Head;
    if (Around.What == Scope::Kind::Function)
      return Source.anyOf(Head,
                          [&](unsigned I) {
                            return Source.is(I, "operator") &&
                                   Source.is(I + 1, "delete");
                          }) ||
             llvm::any_of(File.Nesting.around(Head.End + 1),
                          [](const Scope *Outer) {
                            return Outer->What == Scope::Kind::Class &&
                                   !Outer->Names.empty() &&
                                   Outer->Names.back().ends_with("Deleter");
                          });
    return Source.anyOf(Head, [&](unsigned I) {
      return Source.is(I, tok::l_square);
    }) && Source.anyOf(Head, [&](unsigned I) {
      return llvm::is_contained({"shared_ptr", "unique_ptr", "reset"},
                                Source.spelling(I)) ||
             Source.spelling(I).ends_with_insensitive("deleter");
    }) && Source.anyOf(Head, [&](unsigned I) {
      return Source.is(I, tok::star);
    });
  }

  /// The first token of the statement, with the loop headers before it.
  unsigned startOfStatement(unsigned I) const {
    for (int Depth = 0; I > 0; --I) {
      const unsigned Before = I - 1;
      Depth +=
          Source.is(Before, tok::r_paren) - Source.is(Before, tok::l_paren);
      if (File.Preprocessing.lineAt(Before) != File.Preprocessing.lineAt(I) ||
          (Depth <= 0 &&
           llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace},
                              Source[Before].Kind)))
        break;
    }
    return I;
  }

  /// The pragma often stands in an #ifdef of its own.
  bool followsOpenMpPragma(unsigned Statement) const {
    if (calls(Statement, "_Pragma") &&
        Source.spelling(Statement + 2).contains("omp "))
      return true;
    while (const Directive *Line = File.Preprocessing.lineAt(Statement - 1)) {
      if (Line->Keyword == "pragma" && Source.is(Line->Line.Begin + 2, "omp"))
        return true;
      Statement = Line->Line.Begin;
    }
    return false;
  }

  bool isSwallowed(const Scope &Around) const {
    if (Around.Head.empty() || !Source.is(Around.Head.last(), "try"))
      return false;
    const unsigned Limit = Source.size();
    for (unsigned I = Source.skip(Around.Head.End, Limit); calls(I, "catch");) {
      const unsigned Body = Source.skip(I + 1, Limit);
      const unsigned End = Source.skip(Body, Limit);
      const bool Catches = Source.anyOf({I, Body}, [&](unsigned J) {
        return llvm::is_contained({"...", "exception", "EnforceNotMet"},
                                  Source.spelling(J));
      });
      if (Catches)
        return !Source.anyOf({Body, End}, [&](unsigned J) {
          return Source.spelling(J).contains_insensitive("throw");
        });
      I = End;
    }
    return false;
  }

  /// Whether \p Name is declared with `thread` in its type.
  bool holdsThreads(StringRef Name) const {
    return Name.contains_insensitive("thread") ||
           llvm::any_of(File.mentionsOf(Name), [&](unsigned I) {
             return Source.is(I - 1, "thread") || Source.is(I - 2, "thread");
           });
  }

  /// The names of the calls that may run an argument on its own stack.
  std::vector<unsigned> threadStarts() const {
    std::vector<unsigned> Names;
    for (const StringRef Each :
         {"thread", "jthread", "async", "enqueue", "pthread_create", "signal",
          "atexit", "emplace_back"})
      llvm::append_range(Names, File.mentionsOf(Each));
    for (const unsigned Type : File.mentionsOf("thread"))
      Names.push_back(Type + 1);
    llvm::erase_if(Names, [&](unsigned I) {
      return !Source.isName(I) || !(Source.is(I + 1, tok::l_paren) ||
                                    Source.is(I + 1, tok::l_brace));
    });
    return Names;
  }

  bool runsInThread(Span Head, bool IsFunction) const {
    StringRef Name;
    for (unsigned I = Head.Begin; I < Head.End && Name.empty(); ++I) {
      const bool OpensLambda =
          Source.is(I + 1, tok::equal) && Source.is(I + 2, tok::l_square);
      if (Source.isName(I) &&
          (IsFunction ? Source.is(I + 1, tok::l_paren) : OpensLambda))
        Name = Source.spelling(I);
    }
    return llvm::any_of(threadStarts(), [&](unsigned I) {
      const Span Arguments{I + 2, Source.skip(I + 1, Source.size())};
      const bool IsGiven = Arguments.contains(Head.End) ||
                           Source.anyOf(Arguments, [&](unsigned J) {
                             return !Name.empty() && Source.is(J, Name);
                           });
      return IsGiven && (!Source.is(I, "emplace_back") ||
                         holdsThreads(Source.spelling(I - 2)));
    });
  }

  const WrittenFile &File;
  const Tokens &Source;
};

} // namespace

StringRef whyCannotThrow(const WrittenFile &File, const Site &Place,
                         bool HasMacro) {
  if (Place.RunsOn != Processor::Host)
    return "device code cannot throw";
  if (Place.InDefine && !File.seesAllUsesOf(*Place.InDefine))
    return "other code may expand this macro where an exception must not be "
           "thrown";
  std::vector<unsigned> Places = File.placesOf(Place);
  if (Place.InDefine)
    Places.push_back(Place.Range.Begin);
  for (const unsigned At : Places)
    if (const StringRef Why = ThrowContext(File).obstacleAt(At); !Why.empty())
      return Why;
  if (!Place.CanUseMacros && !HasMacro)
    return "Paddle's check macros are not known to be defined here; include "
           "enforce.h";
  return "";
}

bool isCalledWhereNothingThrows(const WrittenFile &File, const Site &Place) {
  llvm::StringSet<> Seen;
  return ThrowContext(File).hasSilentCaller(Place.Range.Begin, Seen);
}

} // namespace paddle_tidy
