#include "tool/analysis/Task.h"

#include "tool/parse/Frontend.h"
#include "tool/parse/OtherBuilds.h"
#include "tool/parse/StandIns.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

IncludeGraph::Node &Task::root() const {
  return Setup->Includes->ownerOf(*Setup->Includes->find(Path));
}

std::string Task::namespaceNearby() const {
  return Setup->Includes->seesMacros(root())
             ? ""
             : Setup->Includes->namespaceIn(llvm::sys::path::parent_path(Path));
}

void Task::planParse(size_t Id, bool ChoosesBuild) {
  IncludeGraph &Includes = *Setup->Includes;
  const IncludeGraph::Node &Target = *Includes.find(Path);
  IncludeGraph::Node &Root = root();
  Written->NamespaceNearby = namespaceNearby();
  const std::vector<std::string> Macros =
      ChoosesBuild ? macrosForMoreChecks(*Written, Setup->Macros)
                   : std::vector<std::string>();
  Job = {Id, Path,  Text, Root.Path, Includes.preambleOf(Root, Target),
         {}, Macros};
  // The file's own header declares what those macros bring.
  if (!Macros.empty())
    llvm::erase_if(Job.Preamble, [&](StringRef Header) {
      return llvm::sys::path::stem(Header) == llvm::sys::path::stem(Root.Path);
    });
  if (const IncludeGraph::Node *OfChecks = Includes.macroHeaderOf(Root);
      OfChecks && usesBuiltInLibrary(*Setup->Compiler))
    if (const auto Read = llvm::find(Job.Preamble, OfChecks->Path);
        Read != Job.Preamble.end())
      Job.Preamble.insert(Read + 1, LeanComparison);
  if (Setup->LacksPaddle && Includes.mayLoseWayToPaddle(Root))
    Job.Preamble.insert(Job.Preamble.begin(), PaddleStandIn);
  const WrittenFile &File = *Written;
  const auto AddBody = [&](ByteRange Body) {
    Job.Bodies.insert({Body.Begin, std::max(Body.Begin, Body.End)});
  };
  // How far the parse goes must not depend on which checks are on.
  unsigned End = 0;
  for (const Scope &Each : File.Nesting.scopes())
    if (Each.What == Scope::Kind::Function &&
        !File.Preprocessing.lineAt(Each.Head.End))
      End = std::max(End, File.endOfContext(Each.Head.End + 1));
  for (const Call *Doubted : llvm::make_first_range(Open.Calls)) {
    AddBody(File.bodiesNeededFor(*Doubted));
    End = std::max(End, File.endOfContext(Doubted->Range.Begin));
  }
  for (const Scope *Doubted : llvm::make_first_range(Open.Functions))
    AddBody(File.bytesOf(*Doubted));
  // That spares the registrations, which instantiate every kernel's class.
  Job.Text = Text.take_front(End);
}

} // namespace paddle_tidy
