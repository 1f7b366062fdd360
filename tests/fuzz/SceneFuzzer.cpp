#include "app/features/classwork/LessonSteps.h"
#include "app/features/notebook/NotebookColumn.h"
#include "app/files/SceneFile.h"
#include "tests/fuzz/Fuzz.h"

using namespace pendula;

namespace {

void checkSaving(const SceneFile &file)
{
    require(parseScene(formatScene(file)) == file, "a scene reads back the same");
}

void checkSharing(const Scene &scene)
{
    const QString text = formatShortScene(scene);
    require(formatShortScene(parsePastedScene(text).scene) == text,
            "a short scene reads back the same");
}

void checkNotebook(const Notebook &notebook)
{
    for (const NotebookColumn &column :
         notebookColumns(notebook.layout, trialRows(notebook), true)) {
        for (int trial = 0; trial < notebook.trials.size(); ++trial)
            require(!column.textAt(trial).isEmpty(), "a cell can be shown");
    }
}

void checkLesson(SceneFile file)
{
    const QList<LessonStep> steps = file.scene.classwork.lesson.steps;
    for (int step = 0; step < steps.size(); ++step) {
        file.scene = sceneAtStep(file.scene, step);
        if (const std::optional<Question> &question = steps[step].question) {
            const QString reply = file.scene.classwork.progress.replies.value(step, "1");
            unlessRefused([&] { return question->judge(reply, file.scene); });
        }
    }
    if (!steps.isEmpty())
        checkSaving(file);
}

} // namespace

/// The input is a scene file, or else pasted text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = QByteArrayView(data, qsizetype(size)).toByteArray();
    const auto file = unlessRefused([&] {
        return bytes.contains('{') ? parseScene(bytes) : parsePastedScene(QString::fromUtf8(bytes));
    });
    if (file) {
        checkSaving(*file);
        checkSharing(file->scene);
        checkNotebook(file->scene.notebook);
        checkLesson(*file);
    }
    return 0;
}
