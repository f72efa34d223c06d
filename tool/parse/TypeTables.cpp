// The tables are private, so this file is compiled without access control.
#include "tool/parse/TypeTables.h"

#include "clang/AST/ASTContext.h"

namespace paddle_tidy {

void makeRoomForTypes(clang::ASTContext &Context) {
  const auto Double = [](auto &...Tables) {
    (Tables.reserve(2 * Tables.size()), ...);
  };
  Double(Context.FunctionProtoTypes, Context.PointerTypes,
         Context.LValueReferenceTypes, Context.RValueReferenceTypes,
         Context.TemplateTypeParmTypes, Context.SubstTemplateTypeParmTypes,
         Context.TemplateSpecializationTypes, Context.PackExpansionTypes,
         Context.DependentNameTypes, Context.TypedefTypes, Context.UsingTypes,
         Context.DeclarationNames.CXXConstructorNames,
         Context.DeclarationNames.CXXDestructorNames);
}

} // namespace paddle_tidy
