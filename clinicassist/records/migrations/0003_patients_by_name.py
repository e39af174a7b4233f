from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('clinic', '0002_the_clinic'),
        ('records', '0002_held_evidence'),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name='patient',
            name='records_pat_family__7eb5e7_idx',
        ),
        migrations.AddIndex(
            model_name='patient',
            index=models.Index(fields=['family_name', 'given_name', 'id', 'record_number', 'birth_date'], name='patients_by_name'),
        ),
    ]
