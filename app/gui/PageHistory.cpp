#include "app/gui/PageHistory.h"

#include "app/model/storage/StoredScene.h"
#include "app/platform/Host.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

namespace pendula {

void followHistory(Workspace &workspace)
{
    const Host *host = &Host::instance();
    Document *document = &workspace.document;
    QObject::connect(host, &Host::leaving, document, [document] {
        Host::keepInHistory(StoredScene::format({document->content(), document->changedAt()}));
    });
    QObject::connect(host, &Host::returned, document, [&workspace](const QByteArray &kept) {
        try {
            workspace.opener.resume(StoredScene::parse(kept).content);
        } catch (const InputError &) {
            emit workspace.messages.failed(Text::tr(
                "The browser has not kept that scene. Any work in it is under Recover work"));
        }
    });
}

} // namespace pendula
