#ifndef PADDLE_TIDY_TOOL_PARSE_TYPETABLES_H
#define PADDLE_TIDY_TOOL_PARSE_TYPETABLES_H

namespace clang {
class ASTContext;
} // namespace clang

namespace paddle_tidy {

/// Call it before a fork. A table of types that grows writes to all its types,
/// so each child would copy every page that holds one.
void makeRoomForTypes(clang::ASTContext &Context);

} // namespace paddle_tidy

#endif
