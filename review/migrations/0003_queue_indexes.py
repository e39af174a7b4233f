import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def date_signed_items(apps, schema_editor):
    latest = apps.get_model("review", "Decision").objects.filter(pk=models.OuterRef("decision"))
    items = apps.get_model("review", "ReviewItem").objects.exclude(decision=None)
    items.update(signed_at=models.Subquery(latest.values("signed_at")))


class Migration(migrations.Migration):

    dependencies = [
        ('agents', '0001_initial'),
        ('clinic', '0002_the_clinic'),
        ('records', '0003_patients_by_name'),
        ('review', '0002_unsigned_items'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name='reviewitem',
            name='review_revi_state_67065d_idx',
        ),
        migrations.RemoveIndex(
            model_name='reviewitem',
            name='unsigned_items',
        ),
        migrations.AddField(
            model_name='reviewitem',
            name='signed_at',
            field=models.DateTimeField(help_text="Its latest decision's, to list by.", null=True),
        ),
        migrations.AlterField(
            model_name='decision',
            name='signed_at',
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddIndex(
            model_name='decision',
            index=models.Index(fields=['signed_at', 'amends', 'machine_urgency', 'urgency', 'waited_seconds', 'item'], name='decisions_by_time'),
        ),
        migrations.AddIndex(
            model_name='reviewitem',
            index=models.Index(fields=['state', 'followed_up_at', 'decision', 'priority', 'id'], name='items_to_follow_up'),
        ),
        migrations.AddIndex(
            model_name='reviewitem',
            index=models.Index(fields=['state', '-signed_at', 'id', 'priority', 'kind', 'department'], name='signed_items'),
        ),
        migrations.AddIndex(
            model_name='reviewitem',
            index=models.Index(condition=models.Q(('state', 'signed'), _negated=True), fields=['priority', 'waiting_since', 'id', 'due_at', 'state', 'kind', 'department', 'claimed_by', 'assigned_to'], name='unsigned_items'),
        ),
        migrations.RunPython(date_signed_items, migrations.RunPython.noop),
    ]
