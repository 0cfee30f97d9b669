// A plug-in for clang-tidy that keeps its checks to the project's own declarations. Without it every check
// walks all of Qt and the standard library, for each file, to find what is then thrown away.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

class OwnCode : public clang::ASTConsumer {
public:
    void HandleTranslationUnit(clang::ASTContext &context) override
    {
        const clang::SourceManager &sources = context.getSourceManager();
        std::vector<clang::Decl *> scope;
        for (clang::Decl *declaration : context.getTranslationUnitDecl()->noload_decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !sources.isInSystemHeader(sources.getExpansionLoc(place)))
                scope.push_back(declaration);
        }
        context.setTraversalScope(scope);
    }
};

class Action : public clang::PluginASTAction {
public:
    ActionType getActionType() override { return AddBeforeMainAction; }
    bool ParseArgs(const clang::CompilerInstance &, const std::vector<std::string> &) override { return true; }
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &, llvm::StringRef) override
    {
        return std::make_unique<OwnCode>();
    }
};

const clang::FrontendPluginRegistry::Add<Action> registration("own-code", "Skips system headers");

} // namespace
