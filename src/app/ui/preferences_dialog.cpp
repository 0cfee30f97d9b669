#include "app/ui/preferences_dialog.h"

#include "base/languages.h"
#include "kit/speaker.h"
#include "kit/text_dialog.h"
#include "play/ui/context.h"
#include "players/ui/pin_guard.h"
#include "ui_preferences_dialog.h"

namespace parlour {

PreferencesDialog::PreferencesDialog(const Context &context, QWidget *parent) : QDialog(parent)
{
    Preferences &preferences = context.preferences;
    Ui::PreferencesDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &code : languageCodes())
        ui.language->addItem(languageName(code), code);
    ui.theme->setCurrentIndex(static_cast<int>(preferences.theme()));
    ui.speed->setCurrentIndex(static_cast<int>(preferences.speed()));
    ui.language->setCurrentIndex(std::max(0, ui.language->findData(preferences.language())));
    ui.summary->setChecked(preferences.summaryOnQuit());

    connect(ui.theme, &QComboBox::currentIndexChanged, this,
            [&preferences](int index) { preferences.setTheme(static_cast<ThemeChoice>(index)); });
    connect(ui.speed, &QComboBox::currentIndexChanged, this,
            [&preferences](int index) { preferences.setSpeed(static_cast<Speed>(index)); });
    ui.volume->setValue(preferences.volume());
    connect(ui.volume, &QSlider::valueChanged, this, [this, &preferences](int volume) {
        preferences.setVolume(volume);
        preferences.setMuted(false);
        playSound(*this, Sound::Chime);
    });
    connect(ui.summary, &QCheckBox::toggled, &preferences, &Preferences::setSummaryOnQuit);
    ui.gentle->setChecked(preferences.isGentle());
    const PinGuard guard(context.session, this);
    connect(ui.gentle, &QCheckBox::toggled, this, [guard, box = ui.gentle](bool isOn) {
        const auto set = [box](bool checked) {
            const QSignalBlocker quiet(box);
            box->setChecked(checked);
        };
        set(!isOn);
        guard.pass([=] { set(isOn); });
    });
    PinLock &pin = context.session.pin();
    const auto showPin = [&pin, state = ui.pinState] {
        state->setText(pin.isSet() ? tr("A PIN guards players and scores.") : tr("No PIN is set."));
    };
    showPin();
    // Before the guard, so that whoever changes the PIN must know it.
    connect(ui.pinButton, &QPushButton::clicked, &pin, &PinLock::lock);
    connect(ui.pinButton, &QPushButton::clicked, this, guard.before([this, &pin, showPin] {
        askForText(
            this,
            {tr("Choose a PIN"),
             tr("It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none."),
             tr("New PIN"), tr("Save"), TextRequest::Echo::HiddenTwice},
            [&pin](const QString &typed) { return pin.set(typed); }, showPin);
    }));
    connect(this, &QDialog::finished, this, [&preferences, ui] {
        // Either builds the window anew.
        preferences.setLanguage(ui.language->currentData().toString());
        preferences.setGentle(ui.gentle->isChecked());
    });
}

} // namespace parlour
