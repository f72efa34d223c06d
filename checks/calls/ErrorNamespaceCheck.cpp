#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"

namespace paddle_tidy {

/// `phi` in `phi::errors::NotFound`, or nothing.
static StringRef homeOf(const Tokens &Source, const Call &Site) {
  const Span Qualifier = Site.Error.Qualifier;
  return Qualifier.size() >= 4 && Source.is(Qualifier.End - 2, "errors")
             ? Source.spelling(Qualifier.End - 4)
             : "";
}

namespace {

class ErrorNamespaceCheck : public CallCheck<Call> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Style; }

  bool reads(Construct What) const override {
    return What == Construct::Check || What == Construct::Error;
  }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Site) const override {
    const StringRef Home = homeOf(File.Source, Site);
    const StringRef Wanted = Site.ErrorNamespace;
    // A bare `errors` says nothing about which spelling is meant.
    if (!isPaddleErrorHome(Home) || Wanted.empty() ||
        Wanted.contains((Home + "::errors").str()) ||
        (Dialect.ErrorNamespace.empty() && Wanted == "errors"))
      return std::nullopt;
    return Fault{Level::Style,
                 ("the error types are spelled '" + Home +
                  "::errors' in place of '" + Wanted.ltrim(':') + "'")
                     .str(),
                 Site.Error.Qualifier.Begin, mend(File, Site)};
  }

  bool suspects(const WrittenFile &File, const Call &Site) const override {
    const StringRef Home = homeOf(File.Source, Site);
    const StringRef Wanted = Dialect.ErrorNamespace.empty()
                                 ? StringRef(ErrorHomes[0])
                                 : Dialect.ErrorNamespace;
    return isPaddleErrorHome(Home) && !Wanted.contains(Home);
  }

private:
  static Fix mend(const WrittenFile &File, const Call &Site) {
    if (Site.NamespaceResolves == Answer::No)
      return Fix::withheld("'" + Site.ErrorNamespace +
                           "' does not name the error types here");
    const Span Qualifier = Site.Error.Qualifier;
    const ByteRange Bytes =
        File.Source.bytes({Qualifier.Begin, Qualifier.last()});
    if (File.Source.hasComment(Bytes))
      return Fix::withheld("a comment in the name would be lost");
    const bool FollowsColon =
        File.Source.text().take_front(Bytes.Begin).ends_with(":");
    return Fix::safe(
        {{Bytes, (FollowsColon ? " " : "") + Site.ErrorNamespace}});
  }
};

} // namespace

DEFINE_CHECK_FACTORY(ErrorNamespaceCheck)

} // namespace paddle_tidy
