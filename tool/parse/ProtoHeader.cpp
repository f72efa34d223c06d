#include "tool/parse/ProtoHeader.h"

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/StringSet.h"
#include <fmt/format.h>

namespace paddle_tidy {

static StringRef builtinType(StringRef Type) {
  if (Type == "bool" || Type == "float" || Type == "double")
    return Type;
  if (Type == "string" || Type == "bytes")
    return "std::string";
  const bool IsWide = Type.consume_back("64");
  if (!IsWide && !Type.consume_back("32"))
    return "";
  if (Type == "uint" || Type == "fixed")
    return IsWide ? "uint64_t" : "uint32_t";
  if (Type == "int" || Type == "sint" || Type == "sfixed")
    return IsWide ? "int64_t" : "int32_t";
  return "";
}

namespace {

/// Names nested types as protoc does: `Outer_Inner`, with an alias in Outer.
class ProtoTranslator {
public:
  explicit ProtoTranslator(StringRef Proto) : Source(Proto) {}

  std::string translate() {
    // The first pass learns the names, which may be used before they appear.
    for (int Pass = 0; Pass < 2; ++Pass) {
      Declarations = Classes = Open = Close = "";
      readBody({0, Source.size()}, "");
    }
    return "#pragma once\n#include <google/protobuf/message.h>\n" + Open +
           Declarations + Classes + Close;
  }

private:
  std::string word(unsigned I) const { return Source.spelling(I).str(); }

  unsigned endOfStatement(unsigned I, unsigned Limit) const {
    while (I < Limit && !Source.is(I, tok::semi) && !Source.is(I, tok::l_brace))
      I = Source.isOpener(I) ? Source.skip(I, Limit) : I + 1;
    return I < Limit ? Source.skip(I, Limit) : Limit;
  }

  /// Returns the members of the message whose flat name is \p Prefix.
  std::string readBody(Span Body, const std::string &Prefix) {
    std::string Members;
    for (unsigned I = Body.Begin, End = 0; I < Body.End; I = End) {
      End = endOfStatement(I, Body.End);
      const Span Inside{I + 3, End - 1};
      if (Source.is(I, "package"))
        readPackage({I + 1, End});
      else if (Source.is(I, "enum"))
        Members += readEnum(Inside, Prefix, word(I + 1));
      else if (Source.is(I, "message"))
        Members += readMessage(Inside, Prefix, word(I + 1));
      else if (Source.is(I, "oneof"))
        Members += readBody(Inside, Prefix);
      else if (!Prefix.empty())
        Members += readField({I, End}, Prefix);
    }
    return Members;
  }

  void readPackage(Span Names) {
    for (unsigned I = Names.Begin; I < Names.End; I += 2) {
      Open += "namespace " + word(I) + " {\n";
      Close += "}\n";
    }
  }

  std::string readEnum(Span Body, const std::string &Prefix,
                       const std::string &Name) {
    const std::string Flat = Prefix + Name;
    Enums.insert(Flat);
    std::string Members = fmt::format("typedef {} {};\n", Flat, Name);
    Declarations += "enum " + Flat + " : int {\n";
    for (unsigned I = Body.Begin; I < Body.End;
         I = endOfStatement(I, Body.End)) {
      if (!Source.is(I + 1, tok::equal))
        continue;
      const std::string Value = (Prefix.empty() ? "" : Flat + "_") + word(I);
      const unsigned Length = Source.is(I + 2, tok::minus) ? 2 : 1;
      Declarations += fmt::format("{} = {},\n", Value,
                                  Source.oneLine({I + 2, I + 2 + Length}));
      Members +=
          fmt::format("static constexpr {} {} = {};\n", Flat, word(I), Value);
    }
    Declarations += "};\n";
    // Older versions of protoc leave it out of the lite runtime.
    if (!Source.text().contains("LITE_RUNTIME"))
      Declarations += fmt::format("const std::string &{0}_Name({0});\n", Flat);
    return Members;
  }

  std::string readMessage(Span Body, const std::string &Prefix,
                          const std::string &Name) {
    const std::string Flat = Prefix + Name;
    Messages.insert(Flat);
    Declarations += "class " + Flat + ";\n";
    const std::string Members = readBody(Body, Flat + "_");
    Classes += fmt::format(
        "class {} : public ::google::protobuf::Message {{\npublic:\n{}}};\n",
        Flat, Members);
    return fmt::format("typedef {} {};\n", Flat, Name);
  }

  /// Searches from the innermost message outwards.
  std::string resolve(const std::string &Type, StringRef Prefix) const {
    while (true) {
      std::string Flat = Prefix.str() + Type;
      if (Enums.contains(Flat) || Messages.contains(Flat))
        return Flat;
      if (Prefix.empty())
        return "";
      Prefix = Prefix.take_front(Prefix.drop_back().rfind('_') + 1);
    }
  }

  std::string readField(Span Field, const std::string &Prefix) const {
    unsigned I = Field.Begin;
    const bool Repeated = Source.is(I, "repeated");
    I += Repeated || Source.is(I, "optional") || Source.is(I, "required");
    std::string Written = word(I);
    for (; Source.is(I + 1, tok::period); I += 2)
      Written += "_" + word(I + 2);
    const StringRef Builtin = builtinType(Written);
    const std::string Type =
        Builtin.empty() ? resolve(Written, Prefix) : Builtin.str();
    if (Type.empty() || !Source.is(I + 2, tok::equal))
      return "";
    const std::string Name = Source.spelling(I + 1).lower();
    const bool IsObject = Type == "std::string" || Messages.contains(Type);
    const std::string Result = IsObject ? "const " + Type + " &" : Type;
    if (!Repeated)
      return fmt::format("{0} {1}() const; bool has_{1}() const; "
                         "void set_{1}({0}); {2} *mutable_{1}();\n",
                         Result, Name, Type);
    return fmt::format("{0} {1}(int) const; int {1}_size() const; const "
                       "::google::protobuf::RepeatedField<{2}> &{1}() const;\n",
                       Result, Name, Type);
  }

  Tokens Source;
  llvm::StringSet<> Enums;
  llvm::StringSet<> Messages;
  std::string Open;
  std::string Declarations;
  std::string Classes;
  std::string Close;
};

} // namespace

std::string headerForProto(StringRef Proto) {
  return ProtoTranslator(Proto).translate();
}

} // namespace paddle_tidy
