#include "tool/parse/ParseTree.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

unsigned ParseTree::depth() const {
  unsigned Deepest = 0;
  for (const ParseTree &Child : Children)
    Deepest = std::max(Deepest, Child.depth());
  return Deepest + 1;
}

/// \p Jobs are sorted, and agree on their first \p Read headers.
static ParseTree build(llvm::ArrayRef<const ParseJob *> Jobs, size_t Read) {
  ParseTree Node;
  Node.JobCount = Jobs.size();
  const std::vector<StringRef> &First = Jobs.front()->Preamble;
  const std::vector<StringRef> &Last = Jobs.back()->Preamble;
  for (;
       Read < std::min(First.size(), Last.size()) && First[Read] == Last[Read];
       ++Read)
    Node.Headers.push_back(First[Read]);
  if (Jobs.size() == 1) {
    Node.Job = Jobs.front();
    return Node;
  }
  while (!Jobs.empty()) {
    const std::vector<StringRef> &Leader = Jobs.front()->Preamble;
    const auto Group = Leader.size() == Read
                           ? Jobs.take_front()
                           : Jobs.take_while([&](const ParseJob *Job) {
                               return Job->Preamble[Read] == Leader[Read];
                             });
    Node.Children.push_back(build(Group, Read));
    Jobs = Jobs.drop_front(Group.size());
  }
  // The large branches start first, so that the small ones fill the end.
  llvm::sort(Node.Children, [](const ParseTree &Left, const ParseTree &Right) {
    return Left.JobCount > Right.JobCount;
  });
  return Node;
}

ParseTree buildParseTree(std::vector<const ParseJob *> Jobs) {
  llvm::sort(Jobs, [](const ParseJob *Left, const ParseJob *Right) {
    return Left->Preamble < Right->Preamble;
  });
  return build(Jobs, 0);
}

} // namespace paddle_tidy
