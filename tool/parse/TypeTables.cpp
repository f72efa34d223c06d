#include "tool/parse/TypeTables.h"

#include "clang/AST/ASTContext.h"

namespace paddle_tidy {

using clang::ASTContext;

template <typename Table> static void makeRoom(Table &Types) {
  Types.reserve(Types.size() + (Types.size() / 2));
}

static void makeRoomInTables(ASTContext &Context);

/// The tables are private, and only an explicit instantiation may name them.
template <auto... Tables> struct TypeTables {
  friend void makeRoomInTables(ASTContext &Context) {
    (makeRoom(Context.*Tables), ...);
  }
};
template struct TypeTables<
    &ASTContext::FunctionProtoTypes, &ASTContext::LValueReferenceTypes,
    &ASTContext::PackExpansionTypes, &ASTContext::PointerTypes,
    &ASTContext::QualifiedTemplateNames, &ASTContext::RValueReferenceTypes,
    &ASTContext::SubstTemplateTypeParmTypes,
    &ASTContext::TemplateSpecializationTypes,
    &ASTContext::TemplateTypeParmTypes>;

void makeRoomForTypes(ASTContext &Context) { makeRoomInTables(Context); }

} // namespace paddle_tidy
