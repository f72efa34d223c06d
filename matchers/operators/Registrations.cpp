#include "matchers/operators/Registrations.h"

#include "matchers/syntax/TextSearch.h"
#include "matchers/syntax/Tokens.h"

namespace paddle_tidy {

static WrittenRegistration customOperatorAt(const Tokens &Source,
                                            unsigned Macro) {
  WrittenRegistration New;
  New.Name = Source.spelling(Macro + 2);
  New.IsCustom = true;
  New.IsGradient = Source.spelling(Macro).contains("GRAD");
  // Its functions follow in a chain of calls.
  for (unsigned I = Macro; I < Source.size() && !Source.is(I, tok::semi); ++I)
    if (Source.is(I, "PD_KERNEL"))
      New.Function =
          Source.oneLine({I + 2, Source.skip(I + 1, Source.size()) - 1});
  return New;
}

static WrittenRegistration kernelAt(const Tokens &Source, unsigned Macro) {
  std::vector<std::string> Arguments;
  for (const Span Each : Source.splitAtCommas(
           {Macro + 2, Source.skip(Macro + 1, Source.size()) - 1}))
    Arguments.push_back(Source.oneLine(Each));
  WrittenRegistration New;
  New.Name = Source.spelling(Macro + 2);
  // That one is for every device.
  if (Source.spelling(Macro).contains("ALL_BACKEND") && !Arguments.empty())
    Arguments.insert(Arguments.begin() + 1, "CPU");
  // The others are a file's own shorthand.
  const bool IsWhole = Arguments.size() >= 4;
  if (!Arguments.empty())
    New.Function =
        StringRef(IsWhole ? Arguments[3] : Arguments.back()).split('<').first;
  if (IsWhole) {
    New.Backend = Arguments[1];
    New.Layout = Arguments[2];
    New.Types.assign(Arguments.begin() + 4, Arguments.end());
  }
  return New;
}

std::vector<WrittenRegistration> registrationsIn(StringRef Text) {
  // They stand at the end, so most of a file need not be lexed.
  const size_t First =
      std::min(findIn(Text, "REGISTER_"), findIn(Text, "PD_BUILD_"));
  if (First == StringRef::npos)
    return {};
  const size_t Start = Text.rfind('\n', First) + 1;
  const Tokens Source(Text.substr(Start));
  std::vector<WrittenRegistration> Found;
  for (unsigned I = 0; I < Source.size(); ++I) {
    const StringRef Macro = Source.spelling(I);
    if (!Source.is(I + 1, tok::l_paren) || !Source.isName(I + 2) ||
        Source.is(I - 1, "define"))
      continue;
    if (Macro.starts_with("PD_BUILD_") && Macro.ends_with("_OP"))
      Found.push_back(customOperatorAt(Source, I));
    else if (Macro.contains("REGISTER_") && Macro.contains("KERNEL"))
      Found.push_back(kernelAt(Source, I));
    else
      continue;
    Found.back().Offset = Start + Source[I].Bytes.Begin;
  }
  return Found;
}

} // namespace paddle_tidy
