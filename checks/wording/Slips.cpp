#include "checks/wording/Slips.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

std::vector<const CheckCall *> neighboursOf(const WrittenFile &File,
                                            const CheckCall &Check) {
  // That bounds the work in a generated function.
  constexpr size_t MostNeighbours = 40;
  const Span Function = functionAround(File, Check.Range.Begin);
  const auto *Own =
      llvm::partition_point(llvm::ArrayRef(File.Calls), [&](const auto &Each) {
        return Each->Range.Begin < Check.Range.Begin;
      });
  const size_t Index = Own - File.Calls.data();
  std::vector<const CheckCall *> Found;
  for (size_t Distance = 1; Distance <= MostNeighbours; ++Distance)
    for (const size_t At : {Index - Distance, Index + Distance})
      if (const auto *Other = At < File.Calls.size()
                                  ? File.Calls[At]->as<CheckCall>()
                                  : nullptr;
          Other && Function.contains(Other->Range.Begin) &&
          !Other->Operands.empty())
        Found.push_back(Other);
  return Found;
}

std::string lineOf(const Tokens &Source, const Site &Place) {
  return "line " +
         std::to_string(1 +
                        Source.text()
                            .take_front(Source[Place.Range.Begin].Bytes.Begin)
                            .count('\n'));
}

static bool isCommonplace(StringRef Word) {
  static const llvm::StringSet<> Common = {
      "size",   "sizes",   "dim",     "dims",  "dimension", "shape",  "shapes",
      "rank",   "ndim",    "ndims",   "numel", "num",       "number", "len",
      "length", "tensor",  "tensors", "data",  "ptr",       "var",    "vec",
      "vector", "type",    "dtype",   "new",   "t",         "is",     "has",
      "of",     "the",     "a",       "an",    "in",        "input",  "inputs",
      "ctx",    "context", "i",       "j",     "value",     "values", "name",
      "attr",   "op",      "node",    "expr",  "list",      "s",      "d",
      "to",     "and",     "for",     "not",   "first",     "tmp",    "lod",
      "n"};
  return Common.contains(Word) || llvm::isDigit(Word.front());
}

Words wordsIn(const Tokens &Source, Span Code) {
  const std::vector<std::string> All =
      splitNames(Code.empty() ? "" : Source.slice(Source.bytes(Code)));
  return {All.begin(), All.end()};
}

Words wordsOnlyIn(const Tokens &Source, Span Code, const Words &Others) {
  Words Own;
  for (unsigned I = Code.Begin; I < Code.End; ++I) {
    if (!isVariableAt(Source, I) && !Source.isString(I))
      continue;
    const std::vector<std::string> Parts = splitNames(Source.spelling(I));
    // `value` or `a` may be all the name that a tensor has.
    const bool IsWhole =
        Parts.size() == 1 &&
        llvm::is_contained({"value", "op", "node", "name"}, Parts.front());
    for (const std::string &Word : Parts)
      if (Others.count(Word) == 0 && (IsWhole || !isCommonplace(Word)))
        Own.insert(Word);
  }
  return Own;
}

bool haveSameForm(const Tokens &Source, Span Left, Span Right) {
  return Left.size() == Right.size() && !Source.anyOf(Left, [&](unsigned I) {
    const unsigned J = I - Left.Begin + Right.Begin;
    return Source[I].Kind != Source[J].Kind ||
           (Source.isName(I) && !isVariableAt(Source, I) &&
            !Source.is(J, Source.spelling(I)));
  });
}

bool mayMention(llvm::ArrayRef<std::string> Text, const Words &Names) {
  return llvm::any_of(Text, [&](StringRef Word) {
    return llvm::any_of(Names, [&](StringRef Name) {
      return Word == Name || (Name.size() > 2 && Word.contains(Name)) ||
             (!isCommonplace(Word) &&
              !llvm::is_contained({"be", "but", "should", "must", "received",
                                   "equal", "got", "same", "null", "with"},
                                  Word) &&
              (abbreviates(Name.size() > 2 ? Name.rtrim('s') : Name, Word) ||
               (Word.size() > 2 &&
                (abbreviates(Word, Name) || Name.contains(Word)))) &&
              !(llvm::isDigit(Word.back()) && llvm::isDigit(Name.back())));
    });
  });
}

StringRef firstMention(llvm::ArrayRef<std::string> Text, const Words &Names) {
  const auto *Found = llvm::find_if(
      Text, [&](const std::string &Word) { return Names.count(Word) != 0; });
  return Found == Text.end() ? "" : StringRef(*Found);
}

} // namespace paddle_tidy
