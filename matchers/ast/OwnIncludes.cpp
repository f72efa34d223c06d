#include "matchers/ast/OwnIncludes.h"

#include "matchers/syntax/FileKinds.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

bool seesOnlyOwnIncludes(const WrittenFile &File, const Parse &Parsed) {
  if (!Parsed.StartsAtFile)
    return false;
  const clang::SourceManager &Sources = Parsed.Macros.getSourceManager();
  const std::string Name = llvm::sys::path::filename(File.Path).str() + '"';
  return !isHeader(File.Path) ||
         std::none_of(
             Sources.fileinfo_begin(), Sources.fileinfo_end(),
             [&](const auto &Entry) {
               const StringRef Text =
                   Entry.second->getBufferDataIfLoaded().value_or("");
               const size_t At = Text.find(Name);
               if (At == StringRef::npos || !isCode(Entry.first.getName()))
                 return false;
               const StringRef Included =
                   Text.take_front(At + Name.size() - 1).rsplit('"').second;
               return StringRef(File.Path).ends_with(("/" + Included).str());
             });
}

} // namespace paddle_tidy
