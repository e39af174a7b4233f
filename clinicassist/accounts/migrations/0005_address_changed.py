from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_address_corrected")]

    operations = [
        migrations.AddField(
            "user",
            "address_changed_at",
            models.DateTimeField(editable=False, help_text="A carer's, by staff.", null=True),
        )
    ]
