#include "matchers/calls/Instantiations.h"

#include "matchers/syntax/FileKinds.h"

namespace paddle_tidy {

/// Longer chains of templates may be a cycle.
static constexpr unsigned DeepestCaller = 4;

/// What stands between the angle brackets that open at \p Open; nothing if that
/// is more than names and numbers.
static std::vector<Span> templateArgumentsAt(const Tokens &Source,
                                             unsigned Open) {
  unsigned End = Open + 1;
  while (Source.isName(End) || llvm::is_contained({tok::comma, tok::coloncolon,
                                                   tok::numeric_constant},
                                                  Source[End].Kind))
    ++End;
  if (!Source.is(Open, tok::less) || !Source.is(End, tok::greater))
    return {};
  return Source.splitAtCommas({Open + 1, End});
}

/// The types that the name at \p Use gives to the parameter \p Position; none
/// if they are deduced.
static std::vector<Span> typesGivenAt(const WrittenFile &File, unsigned Use,
                                      size_t Position) {
  const Tokens &Source = File.Source;
  // After the name, the backend, the layout and the kernel come its types.
  constexpr size_t BeforeTypes = 4;
  for (const Span Registration : File.Registrations)
    if (Registration.contains(Use) && Position == 0 &&
        Source.is(Registration.Begin - 2, "PD_REGISTER_KERNEL")) {
      const std::vector<Span> Arguments = Source.splitAtCommas(Registration);
      return llvm::ArrayRef(Arguments)
          .drop_front(std::min(BeforeTypes, Arguments.size()))
          .vec();
    }
  const std::vector<Span> Arguments = templateArgumentsAt(Source, Use + 1);
  return Position < Arguments.size() ? std::vector{Arguments[Position]}
                                     : std::vector<Span>();
}

static ValueKind kindOfParameter(const WrittenFile &File, const Scope &Function,
                                 StringRef Parameter, unsigned DepthLeft);

static ValueKind kindOfSpelling(const WrittenFile &File, Span Type,
                                unsigned DepthLeft) {
  const std::string Name = File.Source.oneLine(Type);
  if (Name == "float" || Name == "double")
    return ValueKind::Floating;
  if (llvm::is_contained({"short", "int", "long", "long long", "unsigned",
                          "size_t", "int16_t", "int32_t", "int64_t", "uint32_t",
                          "uint64_t"},
                         Name))
    return ValueKind::Integer;
  const Scope *Caller = File.Nesting.function(Type.Begin);
  return Caller && DepthLeft > 0
             ? kindOfParameter(File, *Caller, Name, DepthLeft - 1)
             : ValueKind::Unknown;
}

static ValueKind kindOfParameter(const WrittenFile &File, const Scope &Function,
                                 StringRef Parameter, unsigned DepthLeft) {
  const Tokens &Source = File.Source;
  const StringRef Name = functionName(Source, Function);
  const std::vector<Span> Parameters =
      templateArgumentsAt(Source, Function.Head.Begin + 1);
  const size_t Position =
      llvm::find_if(Parameters,
                    [&](Span Each) {
                      return Each.size() == 2 &&
                             Source.is(Each.last(), Parameter);
                    }) -
      Parameters.begin();
  if (Name.empty() || Position == Parameters.size() ||
      Source.text().contains("##"))
    return ValueKind::Unknown;
  ValueKind Joint = ValueKind::Unknown;
  for (unsigned Use = 0; Use < Source.size(); ++Use) {
    if (!Source.is(Use, Name) || Function.Head.contains(Use))
      continue;
    const std::vector<Span> Types = typesGivenAt(File, Use, Position);
    if (Types.empty() || File.Preprocessing.lineAt(Use))
      return ValueKind::Unknown;
    for (const Span Type : Types) {
      const ValueKind Kind = kindOfSpelling(File, Type, DepthLeft);
      if (Kind == ValueKind::Unknown)
        return Kind;
      Joint = Joint == ValueKind::Floating ? Joint : Kind;
    }
  }
  return Joint;
}

ValueKind kindOfTypeParameter(const WrittenFile &File, const Scope &Function,
                              StringRef Parameter) {
  return isHeader(File.Path)
             ? ValueKind::Unknown
             : kindOfParameter(File, Function, Parameter, DeepestCaller);
}

} // namespace paddle_tidy
