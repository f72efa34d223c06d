#ifndef PADDLE_TIDY_TOOL_PARSE_TYPETABLES_H
#define PADDLE_TIDY_TOOL_PARSE_TYPETABLES_H

namespace clang {
class ASTContext;
} // namespace clang

namespace paddle_tidy {

/// Gives Clang's tables of types room for as many again. A table that grows
/// writes to each type in it, so each worker would copy most of its parent's
/// memory.
void makeRoomForTypes(clang::ASTContext &Context);

} // namespace paddle_tidy

#endif
