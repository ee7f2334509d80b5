#include "core/knowledge/recipe.h"
#include "core/knowledge/required_needs.h"
#include "core/model/request.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class RecipeTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = Catalog::load();
    Sandbox m_sandbox;

    Needs load(const QByteArray& fields) const {
        return loadRecipe(m_sandbox.write("own.json", R"({"schema": 1, "id": "own", )" + fields + '}'), m_catalog);
    }

private slots:
    void builtInRecipesExplainEveryPin() {
        const QList<Needs> recipes = builtInRecipes(m_catalog);
        QCOMPARE(recipes.size(), 2);
        for (const Needs& recipe : recipes) {
            QVERIFY(recipe.tested && !recipe.commandChecks.isEmpty());
            QVERIFY(std::ranges::none_of(recipe.packages,
                                         [](const PackageNeed& package) { return package.reason.isEmpty(); }));
        }
    }

    void aUsersRecipeIsRead() {
        const Needs needs = load(
            R"("framework": "tensorflow-gpu==1.13.1", "python": "3.6.9", "packages": ["SciPy<1.2"], "tested": true)");
        QCOMPARE(needs.framework + needs.versions.text() + ' ' + needs.python.text(), "tensorflow==1.13.1 ==3.6.*");
        QCOMPARE(needs.packages.at(0).requirement.text(), "scipy<1.2");
        QVERIFY(!needs.tested);
    }

    void anIndirectPackageNeedNotImport() {
        const Request request{load(R"("packages": ["six", {"require": "kfac==0.2.0", "indirect": true}])")};
        QCOMPARE(request.needs.packages.size(), 2);
        QCOMPARE(fromJson<Request>(Field::foreign(jsonText(toJson(request)), "request")).namedPackages(),
                 QStringList{"six"});
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("fields");
        const auto row = [](const char* named, const QByteArray& fields) { QTest::newRow(named) << fields; };
        row("\"pakages\"", R"("pakages": [])");
        row("\"python\"", R"("python": 3.10)");
        row("\"framework\"", R"("framework": "numpy==1.0")");
        row("packages[1]", R"("packages": ["six", "--no-index"])");
        row("packages[0]", R"("packages": ["torch==1.1.0"])");
        row("conda[0]", R"("conda": ["defaults::mkl"])");
        row("conda[0].indirect", R"("conda": [{"require": "libgl", "indirect": true}])");
        row("\"variables\"", R"("variables": {"A;B": "1"})");
        row("imports[0]", R"("imports": ["os; exit"])");
        row("checks[0].command", R"("checks": [{"title": "t", "command": "python x.py"}])");
        row("patches[0].file",
            R"("patches": [{"id": "p", "applies_to": "six", "file": "a/../../../x", "find": "a", "replace": "b"}])");
    }
    void mistakesAreNamed() {
        QFETCH(QByteArray, fields);
        VERIFY_CONTAINS(failureOf([&] { load(fields); }), QTest::currentDataTag());
    }

    void requirementsNameTheFramework() {
        const Needs variant =
            needsFromRequirements(requirementsOf({"numpy", "Torch==1.7.1+cu110", "python==3.7"}), m_catalog);
        QCOMPARE(variant.framework + variant.versions.text() + ' ' + variant.variant + ' ' + variant.python.text(),
                 "torch==1.7.1 cu110 ==3.7.*");
        const Needs companion = needsFromRequirements(requirementsOf({"torchvision==0.8.2"}), m_catalog);
        QCOMPARE(companion.framework + companion.versions.text(), "torch==1.7.1");
        QCOMPARE(needsFromRequirements(requirementsOf({"a", "b"}), m_catalog).fingerprint,
                 needsFromRequirements(requirementsOf({"B", "a"}), m_catalog).fingerprint);
        VERIFY_CONTAINS(
            failureOf([&] { needsFromRequirements(requirementsOf({"torch==1.1.0", "torch==1.2.0"}), m_catalog); }),
            "no version of torch");
    }
};

QTEST_GUILESS_MAIN(RecipeTest)
#include "recipe_test.moc"
